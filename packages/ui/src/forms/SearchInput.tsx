import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ComponentProps } from 'react';
import { styled } from 'styled-components';
import { Input } from './controls';

const Frame = styled.div`
  position: relative;
  min-width: 0;

  && input {
    padding-left: 34px;
    text-overflow: ellipsis;
  }

  svg {
    position: absolute;
    top: calc(50% - 8px);
    left: 11px;
    color: var(--text-muted);
    pointer-events: none;
  }
`;

interface SearchBoxProps extends ComponentProps<'input'> {
  label: string;
}

/** The plain box, for a form with its own Search button. */
export function SearchBox({ label, className, ...rest }: SearchBoxProps) {
  return (
    <Frame className={className}>
      <Search />
      <Input type="search" aria-label={label} maxLength={200} autoComplete="off" {...rest} />
    </Frame>
  );
}

interface SearchInputProps extends Omit<SearchBoxProps, 'value' | 'onChange'> {
  value: string;
  /** Called once typing pauses. */
  onSearch: (text: string) => void;
}

const pauseMs = 250;

export function SearchInput({ value, onSearch, ...rest }: SearchInputProps) {
  const [text, setText] = useState(value);
  const [searched, setSearched] = useState(value);
  const [lastValue, setLastValue] = useState(value);

  // A value that is not the echo of our own search, such as Clear Filters, replaces the text.
  if (value !== lastValue) {
    setLastValue(value);
    if (value !== searched) {
      setText(value);
      setSearched(value);
    }
  }

  const search = useEffectEvent(() => {
    setSearched(text);
    onSearch(text);
  });

  useEffect(() => {
    if (text === searched) return;
    const timer = setTimeout(search, pauseMs);
    return () => clearTimeout(timer);
  }, [text, searched]);

  return <SearchBox value={text} onChange={(event) => setText(event.target.value)} {...rest} />;
}
