import { Button, Text } from '@attestry/ui';
import { FileSpreadsheet } from 'lucide-react';
import { useRef } from 'react';
import { styled } from 'styled-components';

const Zone = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-3);
  padding: var(--space-5);
  border: 1px dashed var(--border-control);
  border-radius: var(--radius-lg);
  background: var(--surface);

  > svg {
    color: var(--brand-text);
  }

  > div {
    flex: 1 1 180px;
    min-width: 0;
    overflow-wrap: anywhere;
  }
`;

export function FilePicker({ file, onPick }: { file?: File; onPick: (file: File) => void }) {
  const input = useRef<HTMLInputElement>(null);
  const pick = (files: FileList | null) => files?.[0] && onPick(files[0]);

  return (
    <Zone
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        pick(event.dataTransfer.files);
      }}
    >
      <FileSpreadsheet size={28} strokeWidth={1.5} />
      <div>
        <Text strong>{file ? <bdi>{file.name}</bdi> : 'Drag and drop a file here'}</Text>
        <Text size="sm" tone="muted">
          An .xlsx workbook or a CSV file, up to 10 MB
        </Text>
      </div>
      <Button variant={file ? 'secondary' : 'primary'} onClick={() => input.current?.click()}>
        {file ? 'Choose another file' : 'Choose a file'}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        aria-label="Questionnaire file"
        accept=".xlsx,.xlsm,.csv,.tsv,.txt"
        onChange={({ target }) => {
          pick(target.files);
          target.value = '';
        }}
      />
    </Zone>
  );
}
