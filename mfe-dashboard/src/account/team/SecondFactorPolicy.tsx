import {
  api,
  Badge,
  Button,
  ButtonLink,
  Card,
  ConfirmDialog,
  plural,
  QueryView,
  Row,
  SectionHeader,
  Skeleton,
  useApiQuery,
  useInvalidate,
  useSession,
  useShell,
} from '@attestry/ui';
import { useState } from 'react';
import { useMembers } from '../../company/members';
import { useCompany } from '../../company/useCompany';
import { teamPolicyRead, teamPolicyTag } from './cache';

export function SecondFactorPolicy() {
  const { dashboardPath } = useCompany();
  const selfId = useSession()?.account.id;
  const { toast } = useShell();
  const invalidate = useInvalidate();
  const policy = useApiQuery(teamPolicyRead);
  const members = useMembers();
  const [wanted, setWanted] = useState<boolean>();
  const without = members.data?.items.filter(({ hasSecondFactor }) => !hasSecondFactor) ?? [];

  async function save(requireSecondFactor: boolean) {
    await api('PUT /api/team/policy', { body: { requireSecondFactor } });
    await invalidate(teamPolicyTag);
    toast({ title: requireSecondFactor ? 'Second Factor Required' : 'Second Factor Optional' });
  }

  const whoWaits =
    without.length > 0
      ? `${plural(without.length, 'member')} without one will be asked to set it up. Until then their access and their API tokens wait.`
      : 'Anyone who joins will be asked to set one up first.';

  return (
    <Card as="section">
      <SectionHeader
        title="Second factor"
        description="Require every member to sign in with a code from an authenticator app."
      />
      <QueryView query={policy} skeleton={<Skeleton height={30} />}>
        {({ requireSecondFactor: isRequired }) => (
          <Row gap={3} justify="space-between">
            <Badge tone={isRequired ? 'success' : 'neutral'}>
              {isRequired ? 'Required' : 'Optional'}
            </Badge>
            {without.some(({ id }) => id === selfId) ? (
              <ButtonLink size="sm" href={`${dashboardPath}/settings`}>
                Set Up Your Own First
              </ButtonLink>
            ) : (
              <Button size="sm" onClick={() => setWanted(!isRequired)}>
                {isRequired ? 'Make Optional' : 'Require for Everyone'}
              </Button>
            )}
          </Row>
        )}
      </QueryView>

      {wanted !== undefined && (
        <ConfirmDialog
          title={wanted ? 'Require a second factor?' : 'Make the second factor optional?'}
          description={wanted ? whoWaits : 'Members will be able to sign in with a password alone.'}
          confirmLabel={wanted ? 'Require It' : 'Make It Optional'}
          onConfirm={() => save(wanted)}
          onClose={() => setWanted(undefined)}
        />
      )}
    </Card>
  );
}
