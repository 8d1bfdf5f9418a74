import type { Progress } from '@attestry/contracts';
import type { ImportChoices, ImportReport } from '@attestry/contracts/assessments';
import {
  Actions,
  Button,
  errorMessage,
  ErrorState,
  formatFileSize,
  formatNumber,
  hasStatus,
  Notice,
  plural,
  ProgressBar,
  Skeleton,
  Stack,
  upload,
} from '@attestry/ui';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { EncodingChoice } from '../../forms/EncodingChoice';
import { ChosenSpreadsheet } from '../../forms/SpreadsheetPicker';
import { useRefreshPortfolio } from '../suppliers/queries';
import { Columns } from './Columns';
import { DateQuestion } from './DateQuestion';
import { NumberQuestion } from './NumberQuestion';
import { OtherColumns } from './OtherColumns';
import { Counts, Problems } from './Report';
import { Sample } from './Sample';
import { TierWords } from './TierWords';

const fieldsOf = ({ mapping, tiers, customFields, ...rest }: ImportChoices) => ({
  ...rest,
  mapping: mapping && JSON.stringify(mapping),
  tiers: tiers && JSON.stringify(tiers),
  customFields: customFields && JSON.stringify(customFields),
});

interface PreviewProps {
  file: File;
  onImported: (report: ImportReport) => void;
  onRestart: () => void;
}

/** The server keeps nothing between tries: each change of mind sends the file again. */
export function Preview({ file, onImported, onRestart }: PreviewProps) {
  const refresh = useRefreshPortfolio();
  const [choices, setChoices] = useState<ImportChoices>({});
  const [percent, setPercent] = useState(0);
  const [work, setWork] = useState<Progress>();
  const call = { file, body: fieldsOf(choices), onProgress: setPercent, onWork: setWork };
  const forgetWork = () => setWork(undefined);

  const query = useQuery({
    queryKey: ['import preview', useId(), choices],
    queryFn: ({ signal }) =>
      upload('POST /api/suppliers/import/preview', { ...call, signal }).finally(forgetWork),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const save = useMutation({
    mutationFn: () => upload('POST /api/suppliers/import', call).finally(forgetWork),
    onSuccess: onImported,
    onSettled: () => void refresh(),
  });

  const { data: preview, error, isFetching } = query;
  const isBusy = isFetching || save.isPending;
  const progress = work
    ? `${save.isPending ? 'Imported' : 'Checked'} ${formatNumber(work.done)} of ${plural(work.total, 'supplier')}`
    : percent < 100
      ? `Uploading, ${percent}%`
      : 'Reading the rows…';
  const changes = preview ? preview.created + preview.updated : 0;
  const reviews = preview?.reviews ?? 0;
  // Until the order of dates is known, a column of them may be ignored that will be read after all.
  const isLaidOut = preview && !preview.question && preview.ambiguousDate?.order !== null;
  const isSettled = isLaidOut && (!preview.ambiguousNumber || Boolean(choices.decimalMark));

  return (
    <Stack gap={4}>
      <ChosenSpreadsheet
        file={file}
        status={isBusy ? progress : formatFileSize(file.size)}
        percent={isFetching && !preview ? percent : undefined}
        locked={save.isPending}
        onRestart={onRestart}
      />

      {hasStatus(error, 400, 413, 415) ? (
        <Notice tone="danger" title="This file cannot be imported">
          {errorMessage(error)}
        </Notice>
      ) : error && !isFetching ? (
        <ErrorState title="The file could not be read" error={error} onRetry={query.refetch} />
      ) : (
        !preview && <Skeleton height={280} />
      )}

      {preview && (
        <>
          <EncodingChoice
            assumed={preview.assumedEncoding}
            chosen={choices.encoding}
            onChange={(encoding) => setChoices({ encoding })}
          />
          <Columns
            preview={preview}
            choices={choices}
            onChange={(next) =>
              setChoices({ ...next, encoding: choices.encoding, tiers: choices.tiers })
            }
          />
          <TierWords
            words={preview.tierWords}
            chosen={choices.tiers}
            onChange={(tiers) => setChoices({ ...choices, tiers })}
          />
          {preview.ambiguousDate && (
            <DateQuestion
              {...preview.ambiguousDate}
              order={choices.dateOrder ?? preview.ambiguousDate.order}
              onChange={(dateOrder) => setChoices({ ...choices, dateOrder })}
            />
          )}
          {(isLaidOut || choices.customFields) && !preview.question && (
            <OtherColumns {...{ preview, choices }} onChange={setChoices} />
          )}
          {preview.ambiguousNumber && (
            <NumberQuestion
              example={preview.ambiguousNumber.example}
              chosen={choices.decimalMark}
              onChange={(decimalMark) => setChoices({ ...choices, decimalMark })}
            />
          )}
          {isSettled && (
            <>
              <Counts report={preview} />
              <Sample preview={preview} />
              <Problems report={preview} />
            </>
          )}
          <Notice tone="danger">
            {save.error && `${errorMessage(save.error)} Importing again adds nothing twice.`}
          </Notice>
          {save.isPending && (
            <ProgressBar label="Importing" value={work?.done ?? 0} max={work?.total} />
          )}
          <Actions>
            <Button
              variant="primary"
              disabled={!isSettled || changes + reviews === 0 || isFetching}
              busy={save.isPending}
              onClick={() => save.mutate()}
            >
              {save.isPending && work
                ? progress
                : !isSettled
                  ? 'Answer the Question Above to Import'
                  : changes === 0
                    ? reviews > 0
                      ? `Record ${plural(reviews, 'Past Review')}`
                      : 'Nothing to Import'
                    : `Import ${plural(changes, 'Supplier')}`}
            </Button>
          </Actions>
        </>
      )}
    </Stack>
  );
}
