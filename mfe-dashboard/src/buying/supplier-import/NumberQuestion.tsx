import type { DecimalMark } from '@attestry/contracts/assessments';
import { Card, ChoiceGroup, RadioCard } from '@attestry/ui';

const readings = [
  { value: 'point', label: 'A point', description: '1,234.5 is over a thousand' },
  { value: 'comma', label: 'A comma', description: '1.234,5 is over a thousand' },
] as const;

interface NumberQuestionProps {
  example: string;
  chosen: DecimalMark | null | undefined;
  onChange: (mark: DecimalMark) => void;
}

export function NumberQuestion({ example, chosen, onChange }: NumberQuestionProps) {
  return (
    <Card>
      <ChoiceGroup
        legend={`What comes before the decimals in this file? ${example} could be read both ways.`}
        columns={2}
      >
        {readings.map(({ value, ...words }) => (
          <RadioCard
            key={value}
            name="decimalMark"
            {...words}
            checked={chosen === value}
            onChange={() => onChange(value)}
          />
        ))}
      </ChoiceGroup>
    </Card>
  );
}
