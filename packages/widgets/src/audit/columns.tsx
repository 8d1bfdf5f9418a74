import type { AuditOutcome } from '@attestry/contracts';
import type { AuditEntry } from '@attestry/contracts/vendors';
import { Badge, formatDate, formatDateTime, Text, type Column, type Tone } from '@attestry/ui';
import { styled } from 'styled-components';

export const outcomeLabels: Record<AuditOutcome, string> = {
  done: 'Done',
  refused: 'Refused',
  unconfirmed: 'Unconfirmed',
};

const outcomeTones: Record<AuditOutcome, Tone> = {
  done: 'neutral',
  refused: 'danger',
  unconfirmed: 'warning',
};

const Wrapping = styled.div`
  overflow-wrap: anywhere;
`;

const inWords = (name: string) => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

function written(name: string, value: string) {
  if (name === 'fields') return inWords(value);
  return /^\d{4}-\d{2}-\d{2}$/.test(value) ? formatDate(value) : value;
}

// Ids are for the export, and say nothing to a reader.
const choicesOf = ({ details }: AuditEntry) =>
  Object.entries(details)
    .filter(([name]) => !name.endsWith('Id'))
    .map(([name, value]) => `${inWords(name)}: ${written(name, value)}`)
    .join(' · ');

function Lines({ first, second, strong }: { first: string; second?: string; strong?: boolean }) {
  return (
    <Wrapping>
      <Text size="sm" strong={strong}>
        <bdi>{first}</bdi>
      </Text>
      {second && (
        <Text size="xs" tone="muted">
          <bdi>{second}</bdi>
        </Text>
      )}
    </Wrapping>
  );
}

export const columns: Column<AuditEntry>[] = [
  {
    key: 'action',
    header: 'Action',
    width: '32%',
    cell: (entry) => <Lines strong first={entry.description} second={choicesOf(entry)} />,
  },
  {
    key: 'target',
    header: 'On',
    cell: ({ target, targetId }) => <Lines first={target ?? targetId ?? '–'} />,
  },
  {
    key: 'actor',
    header: 'By',
    width: '24%',
    cell: ({ actor, tokenName, ip }) => (
      <Lines
        first={actor}
        second={[tokenName && `Token: ${tokenName}`, ip].filter(Boolean).join(' · ')}
      />
    ),
  },
  {
    key: 'at',
    header: 'When',
    cell: ({ at }) => (
      <time dateTime={at} title={at} style={{ whiteSpace: 'nowrap' }}>
        {formatDateTime(at)}
      </time>
    ),
  },
  {
    key: 'outcome',
    header: 'Outcome',
    cell: ({ outcome }) => <Badge tone={outcomeTones[outcome]}>{outcomeLabels[outcome]}</Badge>,
  },
];
