import { Badge, Facts, Row, Text, UserText } from '@attestry/ui';
import { Section, type ReviewProps } from './Section';

const basisLabels = {
  self_declared: 'self-declared',
  evidence_on_file: 'evidence on file',
  evidence_expired: 'evidence expired',
};

const badges = (labels: string[]) =>
  labels.length > 0 && (
    <Row as="ul" gap={1} style={{ marginTop: 'var(--space-1)' }}>
      {labels.map((label) => (
        <li key={label}>
          <Badge>
            <bdi>{label}</bdi>
          </Badge>
        </li>
      ))}
    </Row>
  );

export function ProfileCard({ vendor }: ReviewProps) {
  const { description, companySize, frameworks, partners } = vendor;
  const declared = frameworks.map(({ framework, basis }) => `${framework} · ${basisLabels[basis]}`);

  return (
    <Section title="Profile">
      {description ? <UserText>{description}</UserText> : <Text tone="muted">No description.</Text>}
      <Facts
        facts={[
          { label: 'Industry', value: vendor.industry },
          { label: 'Company size', value: companySize && `${companySize} employees` },
          { label: 'Location', value: vendor.location },
          { label: 'Address', value: vendor.slug && `/profile/${vendor.slug}` },
          { label: 'Contact name', value: vendor.contactName },
          { label: 'Contact email', value: vendor.contactEmail, wide: true },
          { label: 'Frameworks', value: badges(declared), wide: true },
          {
            label: 'Partners',
            value: badges(partners.map(({ partnerName }) => partnerName)),
            wide: true,
          },
        ]}
      />
    </Section>
  );
}
