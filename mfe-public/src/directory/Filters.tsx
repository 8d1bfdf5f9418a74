import { frameworks, profileGrades } from '@attestry/contracts/catalog';
import { Button, Field, media, Select, Stack } from '@attestry/ui';
import { styled } from 'styled-components';
import { SearchForm } from '../vendors/SearchForm';
import { sorts, type DirectoryFilters } from './useDirectory';

const frameworkOptions = frameworks.map(({ value, shortLabel }) => ({ value, label: shortLabel }));

const endsOfScale: Record<string, string> = { 'A+': 'A+', F: 'Has a grade' };

const gradeOptions = profileGrades.map((value) => ({
  value,
  label: endsOfScale[value] ?? `${value} or better`,
}));

const Refinements = styled.div`
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 180px));
  gap: var(--space-3) var(--space-2);

  ${media.phone} {
    grid-template-columns: repeat(2, minmax(0, 1fr));

    > :last-child {
      grid-column: 1 / -1;
    }
  }
`;

export function Filters({ query, setFilters, clearFilters }: DirectoryFilters) {
  return (
    <Stack gap={3}>
      <SearchForm search={query.search} industry={query.industry ?? ''} onSearch={setFilters}>
        <Button type="reset" onClick={clearFilters}>
          Clear
        </Button>
      </SearchForm>
      <Refinements>
        <Field label="Framework">
          <Select
            placeholder="Any framework"
            options={frameworkOptions}
            value={query.framework ?? ''}
            onChange={({ target }) => setFilters({ framework: target.value })}
          />
        </Field>
        <Field label="Minimum grade">
          <Select
            placeholder="Any grade"
            options={gradeOptions}
            value={query.minGrade ?? ''}
            onChange={({ target }) => setFilters({ minGrade: target.value })}
          />
        </Field>
        <Field label="Sort by">
          <Select
            options={sorts}
            value={query.sort}
            onChange={({ target }) => setFilters({ sort: target.value })}
          />
        </Field>
      </Refinements>
    </Stack>
  );
}
