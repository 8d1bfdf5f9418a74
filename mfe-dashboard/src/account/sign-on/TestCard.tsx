import type { SignOnSetup } from '@attestry/contracts/vendors';
import {
  api,
  Button,
  Card,
  errorMessage,
  Facts,
  formatDateTime,
  Notice,
  SectionHeader,
} from '@attestry/ui';
import { leaveForProvider } from '@attestry/widgets';
import { useMutation } from '@tanstack/react-query';
import { roleLooks } from '../team/roles';

export function TestCard({ provider, test }: SignOnSetup) {
  const start = useMutation({
    mutationFn: () => api('POST /api/sign-on/test'),
    onSuccess: (attempt) => leaveForProvider(attempt, { next: location.pathname }),
  });

  return (
    <Card as="section">
      <SectionHeader
        title="3. Test it"
        description="You sign in at the provider and come back here. Nobody joins, and no role changes."
        actions={
          <Button
            size="sm"
            disabled={!provider}
            busy={start.isPending}
            onClick={() => start.mutate()}
          >
            Run Test
          </Button>
        }
      />
      <Notice tone="danger">{start.error && errorMessage(start.error)}</Notice>
      {test && !start.error && (
        <>
          <Notice
            tone={test.problem ? 'danger' : 'success'}
            title={`${test.problem ? 'Failed' : 'Passed'} on ${formatDateTime(test.at)}`}
          >
            {test.problem}
          </Notice>
          {test.email && (
            <Facts
              facts={[
                { label: 'Address', value: test.email },
                {
                  label: 'Role as a newcomer',
                  value: test.role ? roleLooks[test.role].label : 'Kept out',
                },
                { label: 'Groups', value: test.groups.join(', ') || 'None were sent', wide: true },
              ]}
            />
          )}
        </>
      )}
    </Card>
  );
}
