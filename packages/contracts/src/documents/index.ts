import { accessRequestEndpoints } from './access-requests';
import { companyDocumentEndpoints } from './company-documents';
import { companyExportEndpoints } from './company-export';
import { feedbackAttachmentEndpoints } from './feedback-attachments';
import { ndaEndpoints } from './ndas';
import { filledFileEndpoints } from './filled-files';
import { passageEndpoints } from './passages';
import { sharingEndpoints } from './sharing';

export * from './access-requests';
export * from './feedback-attachments';
export * from './company-documents';
export * from './ndas';
export * from './passages';
export * from './sharing';
// An exported schema gets its name in the OpenAPI document, though no code imports it.
export { ownDocument, type OwnDocument } from './views';

export const documentEndpoints = {
  ...companyDocumentEndpoints,
  ...accessRequestEndpoints,
  ...sharingEndpoints,
  ...ndaEndpoints,
  ...filledFileEndpoints,
  ...passageEndpoints,
  ...companyExportEndpoints,
  ...feedbackAttachmentEndpoints,
};
