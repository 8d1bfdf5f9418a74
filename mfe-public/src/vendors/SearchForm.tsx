import { industries } from '@attestry/contracts/catalog';
import { Button, media, SearchBox, Select } from '@attestry/ui';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { styled } from 'styled-components';

const Bar = styled.form`
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);

  > :first-child {
    flex: 999 1 320px;
  }

  > :nth-child(2) {
    flex: 1 1 200px;
  }

  ${media.phone} {
    > :nth-child(2) {
      flex-basis: 140px;
    }
  }
`;

interface SearchFormProps {
  search: string;
  industry: string;
  onSearch: (filters: { search: string; industry: string }) => void;
  /** Where the browser sends it while there is no script. */
  action?: string;
  /** More buttons. One of `type="reset"` also empties the box. */
  children?: ReactNode;
}

export function SearchForm({ search, industry, onSearch, action, children }: SearchFormProps) {
  const [typed, setTyped] = useState({ over: search, text: search });
  // The address changed by some other hand, such as Clear.
  if (typed.over !== search) setTyped({ over: search, text: search });

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onSearch({ search: typed.text.trim(), industry });
  }

  return (
    <Bar
      role="search"
      action={action}
      onSubmit={submit}
      onReset={(event) => {
        event.preventDefault();
        setTyped({ over: search, text: '' });
      }}
    >
      <SearchBox
        name="search"
        label="Search companies"
        placeholder="Search vendors, compliance frameworks or industries"
        value={typed.text}
        onChange={({ target }) => setTyped({ over: search, text: target.value })}
      />
      <Select
        name="industry"
        aria-label="Industry"
        placeholder="All Industries"
        options={industries}
        value={industry}
        onChange={({ target }) => onSearch({ search: typed.text.trim(), industry: target.value })}
      />
      <Button type="submit" variant="primary">
        Search
      </Button>
      {children}
    </Bar>
  );
}
