import type { PortfolioCompany } from '@attestry/contracts/assessments';
import {
  api,
  Button,
  ButtonLink,
  Card,
  ConfirmDialog,
  Facts,
  formatDate,
  hasStatus,
  MessagePage,
  Page,
  PageHeader,
  QueryView,
  Row,
  ScoreRing,
  SectionHeader,
  Skeleton,
  useApiQuery,
  usePage,
  useShell,
} from '@attestry/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import { Building2, Send, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { BackLink } from '../frame/BackLink';
import { useCompany } from '../frame/company';
import { History } from './History';
import { assessSupplierPath } from './paths';
import { PublicProfileCard } from './PublicProfileCard';
import { StandingMark } from './register/columns';
import { DetailsCard } from './register/DetailsCard';
import { ProfileLink } from './register/ProfileLink';

const Standing = styled(Facts)`
  flex: 1 1 280px;
`;

export default function SupplierPage({ params }: { params: { supplierId: string } }) {
  const { supplierId } = params;
  const query = useApiQuery('GET /api/suppliers/:supplierId', { params: { supplierId } });
  const portfolioPath = `${useCompany().dashboardPath}/portfolio`;

  if (!hasStatus(query.error, 404)) return <Supplier query={query} portfolioPath={portfolioPath} />;
  return (
    <MessagePage icon={Building2} title="This company is not in your portfolio">
      <ButtonLink href={portfolioPath}>Back to My Portfolio</ButtonLink>
    </MessagePage>
  );
}

interface SupplierProps {
  query: UseQueryResult<PortfolioCompany>;
  portfolioPath: string;
}

function Supplier({ query, portfolioPath }: SupplierProps) {
  const { canEdit } = useCompany();
  const { data } = query;
  const name = data?.companyName ?? 'Company';
  usePage(name);

  return (
    <Page>
      <BackLink href={portfolioPath}>My Portfolio</BackLink>
      <PageHeader
        title={<bdi>{name}</bdi>}
        description={data && (data.industry ?? 'No public profile')}
        actions={
          data &&
          canEdit && (
            <>
              {data.totalAssessments === 0 && (
                <RemoveButton supplier={data} portfolioPath={portfolioPath} />
              )}
              <ButtonLink variant="primary" icon={Send} href={assessSupplierPath(data)}>
                Send Assessment
              </ButtonLink>
            </>
          )
        }
      />
      <QueryView query={query} skeleton={<Skeleton height={320} />}>
        {(supplier) => (
          <>
            <LatestResult supplier={supplier} />
            <DetailsCard supplier={supplier} />
            <Card as="section" aria-label="Assessment history">
              <SectionHeader title="Assessment history" />
              <History supplier={supplier} />
            </Card>
            {supplier.listed && <PublicProfileCard uniqueId={supplier.uniqueId} />}
            {canEdit && <ProfileLink supplier={supplier} />}
          </>
        )}
      </QueryView>
    </Page>
  );
}

function LatestResult({ supplier }: { supplier: PortfolioCompany }) {
  const { latestScore, latestGrade, latestRiskLevel, latestCompletedAt, evidenceScore } = supplier;
  return (
    <Card as="section" aria-label="Latest result">
      <Row gap={8}>
        <ScoreRing score={latestScore} grade={latestGrade} size={104} />
        <Standing
          facts={[
            {
              label: 'Controls in place',
              value: latestScore === null ? 'Not assessed' : `${latestScore}%, self-assessed`,
            },
            {
              label: 'Evidence-backed',
              value: evidenceScore === null ? null : `${evidenceScore}%`,
            },
            { label: 'Risk level', value: latestRiskLevel && `${latestRiskLevel} Risk` },
            { label: 'Last assessed', value: latestCompletedAt && formatDate(latestCompletedAt) },
            { label: 'Status', value: <StandingMark {...supplier} /> },
          ]}
        />
      </Row>
    </Card>
  );
}

function RemoveButton(props: { supplier: PortfolioCompany; portfolioPath: string }) {
  const { id, companyName } = props.supplier;
  const { navigate, toast } = useShell();
  const [asking, setAsking] = useState(false);

  async function remove() {
    await api('DELETE /api/suppliers/:supplierId', { params: { supplierId: id } });
    toast({ title: 'Company Removed' });
    navigate(props.portfolioPath, { replace: true });
  }

  return (
    <>
      <Button icon={Trash2} onClick={() => setAsking(true)}>
        Remove
      </Button>
      <ConfirmDialog
        open={asking}
        destructive
        title="Remove this company?"
        description={
          <>
            <bdi>{companyName}</bdi> leaves your portfolio, with its details and your notes.
          </>
        }
        confirmLabel="Remove"
        onConfirm={remove}
        onClose={() => setAsking(false)}
      />
    </>
  );
}
