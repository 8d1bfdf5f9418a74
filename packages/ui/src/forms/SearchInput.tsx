import { Search } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useState,
  type ComponentProps,
  type KeyboardEvent,
} from 'react';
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

interface SearchInputProps extends Omit<SearchBoxProps, 'value' | 'onChange' | 'onKeyDown'> {
  value: string;
  /** Called once typing pauses, or at Enter. */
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

  function search() {
    setSearched(text);
    onSearch(text);
  }
  const searchAfterPause = useEffectEvent(search);

  useEffect(() => {
    if (text === searched) return;
    const timer = setTimeout(searchAfterPause, pauseMs);
    return () => clearTimeout(timer);
  }, [text, searched]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    // It would otherwise submit the form that the search is only a part of.
    event.preventDefault();
    if (text !== searched) search();
  }

  return (
    <SearchBox
      value={text}
      onChange={(event) => setText(event.target.value)}
      onKeyDown={onKeyDown}
      {...rest}
    />
  );
}
