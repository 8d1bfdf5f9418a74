import { encodingWarning } from '@attestry/contracts/assessments';
import {
  Button,
  Card,
  errorMessage,
  formatFileSize,
  hasStatus,
  Notice,
  Row,
  SectionHeader,
  Text,
} from '@attestry/ui';
import { Check, EyeOff, Minus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EncodingChoice } from '../EncodingChoice';
import { ChosenSpreadsheet, SpreadsheetPicker } from '../SpreadsheetPicker';
import { Notes } from './Notes';
import { SheetPanel } from './SheetPanel';
import type { FileReading } from './useReading';

function Sheets({ sheets, isPending, correct }: FileReading) {
  // Fixed at first, so that leaving a sheet out does not turn to another.
  const [shownName, setShown] = useState(
    (sheets.find(({ included }) => included) ?? sheets[0])?.name,
  );
  const shown = sheets.find(({ name }) => name === shownName);

  return (
    <Card as="section" aria-label="Sheets and columns">
      <SectionHeader
        title="How the file is read"
        description="Shaded cells are read. Correct any sheet, column or row that is wrong."
        actions={
          <Text size="sm" tone="muted" role="status">
            {isPending && 'Reading again…'}
          </Text>
        }
      />
      {sheets.length > 1 && (
        <Row gap={1} role="group" aria-label="Sheets">
          {sheets.map(({ name, included, hidden, questionCount }) => (
            <Button
              key={name}
              size="sm"
              variant={name === shownName ? 'primary' : included ? 'secondary' : 'ghost'}
              icon={included ? Check : hidden ? EyeOff : Minus}
              aria-pressed={name === shownName}
              aria-label={`${name}, ${included ? `${questionCount} read` : 'not read'}`}
              onClick={() => setShown(name)}
            >
              <bdi>{name}</bdi>
              {included && ` · ${questionCount}`}
            </Button>
          ))}
        </Row>
      )}
      {shown && <SheetPanel key={shown.name} sheet={shown} onChange={correct} />}
    </Card>
  );
}

interface ReadingPreviewProps {
  source: FileReading;
  label: string;
  /** For a buyer who imports questions to score. Whoever answers them is not told of that. */
  showsScoring?: boolean;
  /** What the file should hold. */
  children: ReactNode;
}

/** From choosing a file of questions to a reading that a person has checked. */
export function ReadingPreview({ source, label, showsScoring, children }: ReadingPreviewProps) {
  const { file, reading, error, isPending } = source;
  if (!file) {
    return (
      <SpreadsheetPicker
        takesWord
        label={label}
        hint="Excel (.xlsx), Word (.docx) or CSV, up to 10 MB"
        onChoose={source.open}
      >
        {children}
      </SpreadsheetPicker>
    );
  }
  const aboutEncoding = reading?.assumedEncoding && encodingWarning(reading.assumedEncoding);
  const untold = [aboutEncoding, ...((!showsScoring && reading?.scoringWarnings) || [])];

  return (
    <>
      <ChosenSpreadsheet
        file={file}
        status={isPending ? 'Reading the file…' : formatFileSize(file.size)}
        percent={isPending && !reading ? source.progress : undefined}
        onRestart={source.close}
      />
      {error && (
        <Notice
          tone="danger"
          title="The file could not be read"
          action={
            !hasStatus(error, 400, 413, 415) && (
              <Button size="sm" onClick={source.retry}>
                Retry
              </Button>
            )
          }
        >
          {errorMessage(error)}
        </Notice>
      )}
      {reading && (
        <>
          <EncodingChoice
            assumed={reading.assumedEncoding}
            chosen={source.encoding}
            onChange={source.setEncoding}
          />
          <Sheets {...source} />
          <Notice tone="warning">{reading.problem}</Notice>
          {reading.warnings
            .filter((warning) => !untold.includes(warning))
            .map((warning) => (
              <Notice key={warning}>{warning}</Notice>
            ))}
          <Notes reading={reading} />
        </>
      )}
    </>
  );
}
