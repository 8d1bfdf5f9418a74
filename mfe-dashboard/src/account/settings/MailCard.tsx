import {
  digestHour,
  mailChoices,
  mailKinds,
  type MailChoice,
  type MailKind,
} from '@attestry/contracts/notify';
import {
  api,
  Badge,
  cacheTag,
  Card,
  errorMessage,
  QueryView,
  SectionHeader,
  Select,
  Skeleton,
  taggedRead,
  Text,
  useApiQuery,
  useInvalidate,
  useShell,
} from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { ItemList, ItemText } from '../../lists/ItemList';

const preferencesTag = cacheTag();
const preferencesRead = taggedRead('GET /api/notifications/preferences', preferencesTag);

const kindLooks: Record<MailKind, [label: string, examples: string]> = {
  assessments: ['Assessments', 'One is completed, returned, declined or decided.'],
  reminders: ['Reminders', 'An assessment or a finding is nearly due, or overdue.'],
  messages: ['Messages', 'The other side writes about an answer or a finding.'],
  findings: ['Findings', 'One is raised, resolved, reopened or accepted.'],
  campaigns: ['Campaigns', 'A supplier answers your urgent question.'],
  evidence: ['Evidence', 'Yours is about to expire, or a supplier’s has lapsed.'],
  documents: ['Documents', 'Someone asks for one, or answers your request.'],
  assignments: ['Assignments', 'A colleague gives you questions or a supplier.'],
  listings: ['Your listing', 'An admin decides on your profile.'],
};

const choiceLabels: Record<MailChoice, string> = {
  at_once: 'At once',
  daily: 'Daily digest',
  never: 'Never',
};

function KindRow({ kind, saved }: { kind: MailKind; saved: MailChoice }) {
  const { toast } = useShell();
  const invalidate = useInvalidate();
  const [label, examples] = kindLooks[kind];
  const save = useMutation({
    // One after another, so that the last choice is the one that stays.
    scope: { id: 'mail-preferences' },
    mutationFn: (choice: MailChoice) =>
      api('PATCH /api/notifications/preferences', {
        body: {
          kinds: { [kind]: choice },
          timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
        },
      }),
    onSuccess: () => invalidate(preferencesTag),
    onError: (error) =>
      toast({
        title: 'Could not save your choice',
        description: errorMessage(error),
        variant: 'destructive',
      }),
  });

  return (
    <li>
      <ItemText>
        <Text strong>
          {label} <span role="status">{save.isSuccess && <Badge tone="success">Saved</Badge>}</span>
        </Text>
        <Text size="sm" tone="muted">
          {examples}
        </Text>
      </ItemText>
      <Select
        aria-label={`Mail about ${label.toLowerCase()}`}
        options={mailChoices.map((value) => ({ value, label: choiceLabels[value] }))}
        value={save.isPending ? save.variables : saved}
        onChange={({ target }) => save.mutate(target.value as MailChoice)}
      />
    </li>
  );
}

export function MailCard() {
  return (
    <Card as="section" aria-label="Mail">
      <SectionHeader
        title="Mail"
        description={`The digest comes at ${digestHour} in the morning, your time. Mails about security, your team and a customer’s request always come at once, and the bell shows everything.`}
      />
      <QueryView query={useApiQuery(preferencesRead)} skeleton={<Skeleton height={520} />}>
        {({ kinds }) => (
          <ItemList>
            {mailKinds.map((kind) => (
              <KindRow key={kind} kind={kind} saved={kinds[kind]} />
            ))}
          </ItemList>
        )}
      </QueryView>
    </Card>
  );
}
