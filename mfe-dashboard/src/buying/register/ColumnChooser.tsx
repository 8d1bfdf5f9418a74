import { Button, Checkbox, IconButton, Popover, Row, Stack } from '@attestry/ui';
import { ArrowUp, Columns3 } from 'lucide-react';
import { toggled } from '../../forms/toggled';
import { usualColumns, type RegisterColumns } from './useColumns';

export function ColumnChooser({ all, shown, choose }: RegisterColumns) {
  const keys = shown.map(({ key }) => key);
  const moveUp = (key: string, place: number) =>
    choose(keys.toSpliced(place, 1).toSpliced(Math.max(0, place - 1), 0, key));

  return (
    <Popover
      label="Columns"
      align="end"
      width={280}
      padding={3}
      trigger={
        <Button size="sm" icon={Columns3}>
          Columns
        </Button>
      }
    >
      <Stack gap={0}>
        {[...shown, ...all.filter(({ key }) => !keys.includes(key))].map(
          ({ key, header }, place) => (
            <Row key={key} justify="space-between" wrap={false} style={{ minHeight: 28 }}>
              <Checkbox
                label={<bdi>{header}</bdi>}
                checked={keys.includes(key)}
                onChange={() => choose(toggled(keys, key))}
              />
              {keys.includes(key) && (
                <IconButton
                  icon={ArrowUp}
                  label={`Move ${header} earlier`}
                  onClick={() => moveUp(key, place)}
                />
              )}
            </Row>
          ),
        )}
        <Button size="sm" style={{ marginTop: 8 }} onClick={() => choose(usualColumns)}>
          Reset Columns
        </Button>
      </Stack>
    </Popover>
  );
}
