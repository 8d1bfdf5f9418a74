import type { DeclaredFramework } from '@attestry/contracts/vendors';
import { Badge, Row, Stack, Text } from '@attestry/ui';
import { frameworkBases, shortFrameworkName } from '../vendors/wording';
import { ProfileSection } from './ProfileSection';

export function Frameworks({ frameworks }: { frameworks: readonly DeclaredFramework[] }) {
  return (
    <ProfileSection title="Compliance Frameworks">
      {frameworks.length === 0 ? (
        <Text tone="muted">None declared.</Text>
      ) : (
        <>
          <Stack as="ul" gap={3}>
            {frameworks.map((framework) => {
              const { label, tone, icon } = frameworkBases[framework.basis];
              return (
                <Row as="li" key={framework.id} justify="space-between">
                  <Text strong>{shortFrameworkName(framework)}</Text>
                  <Badge tone={tone} icon={icon}>
                    Compliant · {label}
                  </Badge>
                </Row>
              );
            })}
          </Stack>
          <Text size="xs" tone="muted">
            Evidence is a certificate or report that the company uploaded. Read it before you rely
            on it.
          </Text>
        </>
      )}
    </ProfileSection>
  );
}
