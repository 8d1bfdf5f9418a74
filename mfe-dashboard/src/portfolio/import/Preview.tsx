import type { ImportChoices, ImportReport } from '@attestry/contracts/assessments';
import {
  Actions,
  Button,
  Card,
  errorMessage,
  ErrorState,
  formatFileSize,
  hasStatus,
  Notice,
  plural,
  ProgressBar,
  Row,
  Skeleton,
  Stack,
  Text,
  upload,
} from '@attestry/ui';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { FileSpreadsheet } from 'lucide-react';
import { useId, useState } from 'react';
import { useRefreshPortfolio } from '../queries';
import { Columns } from './Columns';
import { DateQuestion } from './DateQuestion';
import { Counts, Problems } from './Report';
import { Sample } from './Sample';

const fieldsOf = ({ mapping, ...rest }: ImportChoices) => ({
  ...rest,
  mapping: mapping && JSON.stringify(mapping),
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
  const call = { file, body: fieldsOf(choices), onProgress: setPercent };

  const query = useQuery({
    queryKey: ['import preview', useId(), choices],
    queryFn: ({ signal }) => upload('POST /api/suppliers/import/preview', { ...call, signal }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const save = useMutation({
    mutationFn: () => upload('POST /api/suppliers/import', call),
    onSuccess: onImported,
    onSettled: () => void refresh(),
  });

  const { data: preview, error, isFetching } = query;
  const isBusy = isFetching || save.isPending;
  const changes = preview ? preview.created + preview.updated : 0;
  const isSettled = preview && !preview.question && preview.ambiguousDate?.order !== null;

  return (
    <Stack gap={4}>
      <Card padding={4} gap={2}>
        <Row justify="space-between">
          <Row gap={3} wrap={false}>
            <FileSpreadsheet size={20} color="var(--brand-text)" style={{ flex: 'none' }} />
            <div>
              <Text strong>
                <bdi>{file.name}</bdi>
              </Text>
              <Text size="sm" tone="muted" role="status">
                {isBusy
                  ? percent < 100
                    ? `Uploading, ${percent}%`
                    : 'Reading the rows…'
                  : formatFileSize(file.size)}
              </Text>
            </div>
          </Row>
          <Button size="sm" disabled={save.isPending} onClick={onRestart}>
            Choose another file
          </Button>
        </Row>
        {isFetching && !preview && <ProgressBar label="Uploading" value={percent} />}
      </Card>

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
          <Columns preview={preview} choices={choices} onChange={setChoices} />
          {preview.ambiguousDate && (
            <DateQuestion
              {...preview.ambiguousDate}
              order={choices.dateOrder ?? preview.ambiguousDate.order}
              onChange={(dateOrder) => setChoices({ ...choices, dateOrder })}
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
          {save.isPending && <ProgressBar label="Importing" value={percent} />}
          <Actions>
            <Button
              variant="primary"
              disabled={!isSettled || changes === 0 || isFetching}
              busy={save.isPending}
              onClick={() => save.mutate()}
            >
              {!isSettled
                ? 'Answer the question above to import'
                : changes === 0
                  ? 'Nothing to import'
                  : `Import ${plural(changes, 'supplier')}`}
            </Button>
          </Actions>
        </>
      )}
    </Stack>
  );
}
