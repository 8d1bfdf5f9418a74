import { ButtonLink, Container, formatDateTime, Notice } from '@attestry/ui';
import { styled } from 'styled-components';
import { useLocation } from 'wouter';
import { useCompany } from '../../company/useCompany';

const Strip = styled(Container)`
  padding-top: var(--space-6);
`;

export function DeletionBanner() {
  const { deletionAt, deletionByAdmin, role, dashboardPath } = useCompany();
  const [path] = useLocation();
  const dataPath = `${dashboardPath}/data`;
  if (!deletionAt || path === dataPath) return null;

  return (
    <Strip as="section" aria-label="Deletion">
      <Notice
        tone="warning"
        title={`This company will be deleted on ${formatDateTime(deletionAt)}`}
        action={
          role === 'owner' && (
            <ButtonLink size="sm" href={dataPath}>
              {deletionByAdmin ? 'Export' : 'Export or Undo'}
            </ButtonLink>
          )
        }
      >
        Its profile is unlisted.{' '}
        {deletionByAdmin
          ? 'An admin asked for this, and only an admin can undo it.'
          : 'Until then, an owner can undo this.'}
      </Notice>
    </Strip>
  );
}
