import { customerAnswerStates, type CustomerQuestion } from '@attestry/contracts/assessments';
import {
  Button,
  Checkbox,
  media,
  NoMatches,
  Notice,
  Row,
  SearchInput,
  Select,
  Stack,
  Text,
  useSession,
  useUrlFilters,
} from '@attestry/ui';
import { useCallback, useMemo, useState } from 'react';
import { styled } from 'styled-components';
import { useStore } from 'zustand';
import { memberName, useMembers } from '../../../company/members';
import { toggled } from '../../../forms/toggled';
import { BulkActions } from './BulkActions';
import { Grid } from './Grid';
import { keepRowFocus } from './keepRowFocus';
import { Key } from './parts';
import { stateLabels } from './QuestionRow';
import { withEdit, type GridStore } from './store';

const Bar = styled(Stack)`
  position: sticky;
  top: var(--bar-height);
  z-index: 2;
  padding-block: var(--space-2);
  background: var(--canvas);

  ${media.tablet} {
    position: static;
  }
`;

const Keys = styled(Text)`
  ${media.tablet} {
    display: none;
  }
`;

function useAssignees() {
  const { data } = useMembers();
  return useMemo(() => {
    const members = (data?.items ?? []).map((member) => ({
      value: member.id,
      label: memberName(member),
      role: member.role,
    }));
    return {
      names: new Map(members.map(({ value, label }) => [value, label])),
      editors: members.filter(({ role }) => role !== 'viewer'),
    };
  }, [data]);
}

/** The filters, the bulk actions and the grid. */
export function Workspace({ store, canEdit }: { store: GridStore; canEdit: boolean }) {
  const { questions, unsaved, refused, trouble } = useStore(store.state);
  const { filters, setFilters, clearFilters } = useUrlFilters({
    show: '',
    section: '',
    search: '',
  });
  const accountId = useSession()?.account.id;
  const { names, editors } = useAssignees();
  const [selectedIds, setSelected] = useState<number[]>([]);
  const toggle = useCallback((id: number) => setSelected((ids) => toggled(ids, id)), []);

  const all = [...questions.values()].map((question) =>
    withEdit(question, unsaved.get(question.id)),
  );
  const views = [
    { value: '', label: 'All', shows: () => true },
    ...customerAnswerStates.map((value) => ({
      value,
      label: stateLabels[value],
      shows: (one: CustomerQuestion) => one.state === value,
    })),
    {
      value: 'mine',
      label: 'Assigned to me',
      shows: (one: CustomerQuestion) => one.assigneeId === accountId,
    },
    ...(refused.size > 0
      ? [
          {
            value: 'refused',
            label: 'Not saved',
            shows: ({ id }: CustomerQuestion) => refused.has(id),
          },
        ]
      : []),
  ];
  const view = views.find(({ value }) => value === filters.show);
  const words = filters.search.toLowerCase();
  const matching = all.filter(
    (one) =>
      (view?.shows(one) ?? true) &&
      (!filters.section || one.section === filters.section) &&
      `${one.reference} ${one.question}`.toLowerCase().includes(words),
  );

  // A question that is answered stays listed until the filters are set again, so that it does not vanish under one's hands.
  const filterKey = JSON.stringify(filters);
  const [kept, setKept] = useState({ filterKey, ids: new Set(matching.map(({ id }) => id)) });
  if (kept.filterKey !== filterKey)
    setKept({ filterKey, ids: new Set(matching.map(({ id }) => id)) });
  const isMatching = new Set(matching);
  const listed = all.filter((one) => isMatching.has(one) || kept.ids.has(one.id));
  const selected = new Set(selectedIds);
  const chosen = listed.filter(({ id }) => selected.has(id));
  const sections = [...new Set(all.map(({ section }) => section))];
  const isStuck = trouble !== undefined || refused.size > 0;

  return (
    <Stack gap={2}>
      <Bar gap={2}>
        <Row justify="space-between">
          <Row gap={1} role="group" aria-label="Questions to show">
            {views.map(({ value, label, shows }) => (
              <Button
                key={value}
                size="sm"
                variant={value === (view?.value ?? '') ? 'primary' : 'ghost'}
                aria-pressed={value === (view?.value ?? '')}
                onClick={() => (setFilters({ show: value }), setKept({ ...kept, filterKey: '' }))}
              >
                {label} {all.filter(shows).length}
              </Button>
            ))}
          </Row>
          <Row>
            {sections.length > 1 && (
              <Select
                aria-label="Section"
                placeholder="All sections"
                style={{ maxWidth: 200 }}
                options={sections}
                value={filters.section}
                onChange={({ target }) => setFilters({ section: target.value })}
              />
            )}
            <SearchInput
              label="Find a question"
              placeholder="Find a question"
              value={filters.search}
              onSearch={(search) => setFilters({ search })}
            />
          </Row>
        </Row>
        {canEdit && (
          <Row justify="space-between" style={{ minHeight: 36 }}>
            <Row gap={4} style={{ paddingInlineStart: 13 }}>
              <Checkbox
                label="Select all"
                checked={listed.length > 0 && chosen.length === listed.length}
                onChange={({ target }) =>
                  setSelected(target.checked ? listed.map(({ id }) => id) : [])
                }
              />
              <BulkActions
                {...{ store, editors }}
                questions={chosen.length > 0 ? chosen : listed}
                hasSelection={chosen.length > 0}
                onDone={() => keepRowFocus(() => setSelected([]))}
              />
            </Row>
            <Row gap={4}>
              <Keys size="xs" tone="muted">
                <Key>↑</Key> <Key>↓</Key> move · <Key>E</Key> write · <Key>Esc</Key> back ·{' '}
                <Key>/</Key> search · <Key>X</Key> select
              </Keys>
              <Text size="sm" tone={isStuck ? 'danger' : 'muted'} role="status">
                {isStuck
                  ? `${unsaved.size} not saved`
                  : unsaved.size > 0
                    ? 'Saving…'
                    : 'All answers saved'}
              </Text>
            </Row>
          </Row>
        )}
        <Notice tone="danger">{trouble}</Notice>
      </Bar>
      {listed.length === 0 && <NoMatches things="questions" onClear={clearFilters} />}
      <div hidden={listed.length === 0}>
        <Grid
          {...{ store, canEdit, selected, names }}
          questions={listed.flatMap(({ id }) => questions.get(id) ?? [])}
          onSelect={toggle}
        />
      </div>
    </Stack>
  );
}
