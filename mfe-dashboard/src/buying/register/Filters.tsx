import {
  assessmentGrades,
  conditionsIn,
  lifecycleLabels,
  standingLabels,
  standings,
  type CustomField,
} from '@attestry/contracts/assessments';
import { Button, media, Row, SearchInput, Select, useApiQuery } from '@attestry/ui';
import { ListFilter, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { FilterBar } from '../../lists/tableParts';
import { fieldsRead } from '../suppliers/cache';
import { tierFilterOptions } from '../suppliers/tiers';
import type { Suppliers } from '../suppliers/useSuppliers';
import { conditionInWords, filterableWith, whereOf } from './conditions';
import { FiltersDialog } from './FiltersDialog';

const Bar = styled(FilterBar)`
  && > * {
    flex: 1 1 120px;
  }

  && > button {
    flex: none;
  }

  && > :has(input) {
    flex: 6 1 160px;
  }

  > [data-unfolds] {
    display: none;
  }

  /* They would fill a quarter of a phone's screen, so there they wait behind one button. */
  ${media.phone} {
    && > :has(input) {
      flex-basis: 130px;
    }

    > [data-unfolds] {
      display: inline-flex;
    }

    > [data-unfolds][aria-expanded='false'] ~ * {
      display: none;
    }
  }
`;

const selects = [
  { name: 'tier', label: 'Tier', all: 'All Tiers', options: tierFilterOptions },
  {
    name: 'standing',
    label: 'Status',
    all: 'All Statuses',
    options: standings.map((value) => ({ value, label: standingLabels[value] })),
  },
  {
    name: 'grade',
    label: 'Grade',
    all: 'All Grades',
    options: [
      ...assessmentGrades.map((value) => ({ value, label: `Grade ${value}` })),
      { value: 'none', label: 'No grade' },
    ],
  },
  {
    name: 'review',
    label: 'Next review',
    all: 'All Reviews',
    options: [
      { value: 'due', label: 'Review due' },
      { value: 'soon', label: 'Within 30 days' },
      { value: 'none', label: 'No date' },
    ],
  },
] as const;

/** The filters that the bar has no control for, each with the change that takes it off. */
function furtherFilters(
  { lifecycle, owner, industry, where }: Suppliers['filters'],
  columns: CustomField[],
) {
  const conditions = conditionsIn(where);
  return [
    lifecycle && {
      words: lifecycle === 'all' ? 'All stages' : lifecycleLabels[lifecycle],
      without: { lifecycle: '' },
    },
    owner && { words: `Owner is ${owner}`, without: { owner: '' } },
    industry && { words: industry, without: { industry: '' } },
    ...(conditions?.map((condition, place) => ({
      words: conditionInWords(condition, columns),
      without: { where: whereOf(conditions.toSpliced(place, 1)) },
    })) ?? [{ words: 'A filter that cannot be read', without: { where: '' } }]),
  ].flatMap((filter) => (filter ? [filter] : []));
}

export function Filters({ suppliers, views }: { suppliers: Suppliers; views: ReactNode }) {
  const { filters, setFilters } = suppliers;
  const [isOpen, setOpen] = useState(false);
  const [isUnfolded, setUnfolded] = useState(false);
  const inUse = selects.filter(({ name }) => filters[name]).length;
  const fields = useApiQuery(fieldsRead);
  const columns = filterableWith(fields.data ?? []);
  const further = fields.isPending ? [] : furtherFilters(filters, columns);

  return (
    <>
      <Bar role="search">
        {views}
        <SearchInput
          label="Search your companies"
          placeholder="Name, contact, service, owner"
          value={filters.search}
          onSearch={(search) => setFilters({ search })}
        />
        <Button
          data-unfolds
          icon={ListFilter}
          aria-label={inUse > 0 ? `Filters, ${inUse} in use` : 'Filters'}
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          {inUse > 0 ? inUse : undefined}
        </Button>
        {selects.map(({ name, label, all, options }) => (
          <Select
            key={name}
            aria-label={label}
            placeholder={all}
            options={options}
            value={filters[name] ?? ''}
            onChange={({ target }) => setFilters({ [name]: target.value })}
          />
        ))}
        <Button icon={ListFilter} onClick={() => setOpen(true)}>
          More Filters
        </Button>
      </Bar>
      {further.length > 0 && (
        <Row gap={1} role="group" aria-label="Further filters">
          {further.map(({ words, without }, place) => (
            <Button
              key={place}
              size="sm"
              iconAfter={X}
              aria-label={`Remove filter: ${words}`}
              onClick={() => setFilters(without)}
            >
              <bdi>{words}</bdi>
            </Button>
          ))}
        </Row>
      )}
      {isOpen && !fields.isPending && (
        <FiltersDialog {...{ suppliers, columns }} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
