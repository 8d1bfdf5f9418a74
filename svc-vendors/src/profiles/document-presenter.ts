import {
  currencyOf,
  findDocumentType,
  findFramework,
  type FrameworkValue,
} from '@attestry/contracts/catalog';
import type { DeclaredFramework, ProfileDocument } from '@attestry/contracts/vendors';
import type { DocumentCopy } from '../copies/documents';
import type { Details } from './details';

export const isShownInPublic = ({ visibility }: DocumentCopy) => visibility !== 'private';

export function presentDocument(document: DocumentCopy, now: Date): ProfileDocument {
  const type = findDocumentType(document.category);
  return {
    ...document,
    categoryLabel: type?.label ?? document.category,
    group: type?.group ?? 'Other',
    ...currencyOf(document, now),
    downloadCount: document.downloadCount ?? 0,
    uploadedAt: document.uploadedAt.toISOString(),
  };
}

/** "Compliant" is the vendor's word, so it always comes with what stands behind it. */
export function presentFramework(
  value: FrameworkValue,
  { documents, now }: Details,
): DeclaredFramework {
  const evidence = documents
    .filter(isShownInPublic)
    .filter(({ category }) => findDocumentType(category)?.supports === value);
  const onFile = evidence.some((document) => currencyOf(document, now).current);

  return {
    id: value,
    value,
    framework: findFramework(value)?.label ?? value,
    basis: onFile ? 'evidence_on_file' : evidence.length > 0 ? 'evidence_expired' : 'self_declared',
  };
}
