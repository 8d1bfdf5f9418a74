import {
  importDateFields,
  importFieldLabels,
  importFields,
  decisionOutcomes,
  lifecycleLabels,
  lifecycles,
  outcomeLabels,
  tiers,
  type ImportPreview,
  type ImportField,
} from '@attestry/contracts/assessments';
import { DataTable, formatDate, oneOf, plural, SectionHeader, Stack } from '@attestry/ui';
import { NoWrap } from '../../lists/tableParts';
import { TierMark } from '../suppliers/tiers';

const longest = 60;

function shown(field: ImportField, value: string) {
  if (importDateFields.includes(field)) return <NoWrap>{formatDate(value)}</NoWrap>;
  if (field === 'lastDecision') return outcomeLabels[oneOf(decisionOutcomes, value) ?? 'rejected'];
  if (field === 'lifecycle') return lifecycleLabels[oneOf(lifecycles, value) ?? 'active'];
  if (field === 'dpaSigned') return value === 'true' ? 'Yes' : 'No';
  if (field === 'renewal') return value === '0' ? 'No' : plural(Number(value), 'month');
  if (field === 'tier') return <TierMark tier={oneOf(tiers, value) ?? null} />;
  const text = field === 'website' ? value.replace('https://', '') : value;
  return <bdi>{text.length > longest ? `${text.slice(0, longest)}…` : text}</bdi>;
}

export function Sample({ preview: { sample, mapping } }: { preview: ImportPreview }) {
  if (sample.length === 0) return null;
  const fields = importFields.filter((field) => mapping[field]);

  return (
    <Stack gap={3}>
      <SectionHeader title="The first suppliers, as read" />
      <DataTable<ImportPreview['sample'][number]>
        label="The first suppliers"
        rows={sample}
        rowKey={({ row }) => String(row)}
        dense
        columns={fields.map((field) => ({
          key: field,
          header: importFieldLabels[field],
          cell: ({ values: { [field]: value } }) => value && shown(field, value),
        }))}
      />
    </Stack>
  );
}
