import { maxFileBytes } from '@attestry/contracts/catalog';
import { Button, Card, focusPage, Notice, ProgressBar, Row, Text } from '@attestry/ui';
import { DropZone } from '@attestry/widgets';
import { FileSpreadsheet } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { keepFocus } from './keepFocus';

const spreadsheets = ['.csv', '.tsv', '.txt', '.xlsx', '.xlsm'];

interface SpreadsheetPickerProps {
  label: string;
  hint: string;
  takesWord?: boolean;
  onChoose: (file: File) => void;
  /** What the file should hold. */
  children: ReactNode;
}

export function SpreadsheetPicker(props: SpreadsheetPickerProps) {
  const { label, hint, takesWord, onChoose, children } = props;
  const extensions = takesWord ? [...spreadsheets, '.docx'] : spreadsheets;
  const [problem, setProblem] = useState<string>();

  function choose([file, another]: File[]) {
    if (another) return setProblem('Import one file at a time.');
    if (file && file.size > maxFileBytes) return setProblem('The file is over 10 MB. Split it up.');
    if (file) onChoose(file);
  }

  return (
    <Card>
      <DropZone takes={{ label, hint, extensions }} onFiles={choose} />
      <Notice tone="danger">{problem}</Notice>
      <Text tone="secondary">{children}</Text>
    </Card>
  );
}

interface ChosenSpreadsheetProps {
  file: File;
  status: string;
  /** Shown as a bar, while there is nothing else to look at. */
  percent?: number;
  locked?: boolean;
  onRestart: () => void;
}

export function ChosenSpreadsheet({
  file,
  status,
  percent,
  locked,
  onRestart,
}: ChosenSpreadsheetProps) {
  // This takes the place of the picker, whose button had the focus.
  const name = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) name.current?.focus({ preventScroll: true });
  }, []);

  return (
    <Card padding={4} gap={2}>
      <Row justify="space-between">
        <Row gap={3} wrap={false}>
          <FileSpreadsheet size={20} color="var(--brand-text)" style={{ flex: 'none' }} />
          <div ref={name} role="group" aria-label="Chosen file" tabIndex={-1}>
            <Text strong>
              <bdi>{file.name}</bdi>
            </Text>
            <Text size="sm" tone="muted" role="status">
              {status}
            </Text>
          </div>
        </Row>
        <Button size="sm" disabled={locked} onClick={() => keepFocus(onRestart, focusPage)}>
          Choose Another File
        </Button>
      </Row>
      {percent !== undefined && <ProgressBar label="Uploading" value={percent} />}
    </Card>
  );
}
