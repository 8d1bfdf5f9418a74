import type { AssessmentCompany } from '@attestry/contracts/assessments';
import { Avatar, Notice, Row, Stack, Text, useHost } from '@attestry/ui';
import { Link } from 'wouter';

/** Anyone can type any company name, so it is shown with what has been checked. */
export function CompanyIdentity({ company }: { company: AssessmentCompany }) {
  const { companyName, mailDomain, reviewed, uniqueId } = company;
  const name = <bdi>{companyName}</bdi>;
  // A closed installation trusts its host, and reviews nobody.
  const host = useHost();
  const standing = host
    ? reviewed && 'Runs this site'
    : reviewed
      ? 'Listed on Attestry'
      : 'Not reviewed';

  return (
    <Row gap={3} wrap={false}>
      <Avatar name={companyName} logoId={reviewed ? host?.logoId : null} />
      <Stack gap={0}>
        <Text strong>{uniqueId ? <Link href={`/profile/${uniqueId}`}>{name}</Link> : name}</Text>
        <Text size="sm" tone="muted">
          {mailDomain && (
            <>
              Verified email at <bdi>{mailDomain}</bdi>
              {standing && ' · '}
            </>
          )}
          {standing}
        </Text>
      </Stack>
    </Row>
  );
}

export function UnreviewedWarning({ company }: { company: AssessmentCompany }) {
  if (company.reviewed) return null;
  return (
    <Notice tone="warning" title="This company has not been reviewed">
      Only its email domain is verified. Make sure you know <bdi>{company.mailDomain}</bdi> before
      you share anything.
    </Notice>
  );
}
