import { buildUrl } from '@attestry/contracts';
import { Actions, CopyButton, Dialog, Field, Textarea } from '@attestry/ui';
import { styled } from 'styled-components';
import { profilePath } from '../../vendors/wording';
import type { OwnerDialogProps } from './dialogProps';

const Preview = styled.div`
  display: grid;
  place-items: center;
  min-height: 112px;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface-muted);

  img {
    max-width: 100%;
  }
`;

const Snippet = styled(Textarea)`
  && {
    font: var(--text-xs) / 1.6 var(--font-mono);
    word-break: break-all;
  }
`;

const escapeAttribute = (text: string) =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

export default function BadgeDialog({ vendor, onClose }: OwnerDialogProps) {
  const badge = buildUrl('GET /api/vendors/:uniqueId/badge.svg', { uniqueId: vendor.uniqueId });
  const alt = `Security profile of ${vendor.companyName} on Attestry`;
  const snippet = [
    `<a href="${location.origin}${profilePath(vendor)}">`,
    `  <img src="${location.origin}${badge}" alt="${escapeAttribute(alt)}">`,
    '</a>',
  ].join('\n');

  return (
    <Dialog
      title="Embed badge"
      description="Put this on your own site. It shows the current grade and links to this profile."
      onClose={onClose}
    >
      <Preview>
        <img src={badge} alt={alt} />
      </Preview>
      <Field label="HTML">
        <Snippet readOnly dir="ltr" rows={5} value={snippet} />
      </Field>
      <Actions>
        <CopyButton variant="primary" text={snippet}>
          Copy HTML
        </CopyButton>
      </Actions>
    </Dialog>
  );
}
