import { Button, Field, Input, Row, Stack } from '@attestry/ui';
import { Plus } from 'lucide-react';
import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { styled } from 'styled-components';

const Name = styled(Field)`
  flex: 1;
`;

/** The names worth saving: trimmed, without blanks or repeats. */
export function partnerNamesToSave(names: readonly string[]): string[] {
  const trimmed = names.map((name) => name.trim()).filter(Boolean);
  const keys = trimmed.map((name) => name.toLowerCase());
  return trimmed.filter((name, index) => keys.indexOf(name.toLowerCase()) === index);
}

interface PartnerListProps {
  names: readonly string[];
  onChange: (names: string[]) => void;
}

export function PartnerList({ names, onChange }: PartnerListProps) {
  const list = useRef<HTMLDivElement>(null);
  const rows = names.length > 0 ? names : [''];

  function changeAndFocus(next: string[], index: number) {
    flushSync(() => onChange(next));
    list.current?.querySelectorAll('input')[index]?.focus();
  }

  return (
    <Stack gap={3} ref={list}>
      {rows.map((name, index) => (
        <Row key={index} align="flex-end" wrap={false}>
          <Name label={`Partner ${index + 1}`}>
            <Input
              value={name}
              maxLength={120}
              autoComplete="off"
              placeholder="Company name"
              onChange={(event) => onChange(rows.with(index, event.target.value))}
            />
          </Name>
          {rows.length > 1 && (
            <Button
              variant="ghost"
              aria-label={`Remove partner ${index + 1}`}
              onClick={() => changeAndFocus(rows.toSpliced(index, 1), Math.max(0, index - 1))}
            >
              Remove
            </Button>
          )}
        </Row>
      ))}
      <Row>
        <Button icon={Plus} onClick={() => changeAndFocus([...rows, ''], rows.length)}>
          Add Another Partner
        </Button>
      </Row>
    </Stack>
  );
}
