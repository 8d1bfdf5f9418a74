import { frameworks, profileGrades } from '@attestry/contracts/catalog';
import { Button, Card, Field, Grid, Select } from '@attestry/ui';
import { SearchForm } from '../vendors/SearchForm';
import { sorts, type DirectoryFilters } from './useDirectory';

const frameworkOptions = frameworks.map(({ value, shortLabel }) => ({ value, label: shortLabel }));

const gradeOptions = profileGrades.map((value, index) => ({
  value,
  label: index === 0 ? value : `${value} or better`,
}));

export function Filters({ query, setFilters, clearFilters }: DirectoryFilters) {
  return (
    <Card padding={4}>
      <SearchForm search={query.search} industry={query.industry ?? ''} onSearch={setFilters}>
        <Button type="reset" onClick={clearFilters}>
          Clear
        </Button>
      </SearchForm>
      <Grid min={140} gap={2}>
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
      </Grid>
    </Card>
  );
}
