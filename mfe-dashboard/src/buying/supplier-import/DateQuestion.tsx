import type { DateOrder, ImportReport } from '@attestry/contracts/assessments';
import { Card, ChoiceGroup, formatDate, RadioCard } from '@attestry/ui';

type DateQuestionProps = NonNullable<ImportReport['ambiguousDate']> & {
  onChange: (order: DateOrder) => void;
};

export function DateQuestion({
  example,
  dayFirst,
  monthFirst,
  order,
  onChange,
}: DateQuestionProps) {
  const readings = [
    { value: 'day_first', date: dayFirst, description: 'The day comes first' },
    { value: 'month_first', date: monthFirst, description: 'The month comes first' },
  ] as const;

  return (
    <Card>
      <ChoiceGroup
        legend={`Which date is ${example}?`}
        hint="Every date that could be read both ways is read like this one."
        columns={2}
      >
        {readings.map(({ value, date, description }) => (
          <RadioCard
            key={value}
            name="dateOrder"
            label={formatDate(date)}
            description={description}
            checked={order === value}
            onChange={() => onChange(value)}
          />
        ))}
      </ChoiceGroup>
    </Card>
  );
}
