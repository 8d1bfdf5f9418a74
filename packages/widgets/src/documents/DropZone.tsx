import { Button, Text } from '@attestry/ui';
import { CloudUpload } from 'lucide-react';
import { useRef, useState, type DragEvent, type Ref } from 'react';
import { styled } from 'styled-components';
import { documentExtensions } from './fileRules';

const Zone = styled.div`
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: var(--space-1);
  padding: var(--space-8) var(--space-4);
  border: 1px dashed var(--border-control);
  border-radius: var(--radius-lg);
  background: var(--surface);
  text-align: center;

  &[data-dragging='true'] {
    border-color: var(--brand-text);
    background: var(--brand-soft);
  }

  > svg {
    margin-bottom: var(--space-1);
    color: var(--brand-text);
  }

  > button {
    margin-top: var(--space-3);
  }
`;

const documents = {
  label: 'Document file',
  hint: 'PDF, Word, JPEG or PNG, up to 10 MB. A filled questionnaire may be xlsx.',
  extensions: documentExtensions,
};

interface DropZoneProps {
  /** The kind of file, if it is not a document. */
  takes?: { label: string; hint: string; extensions: readonly string[] };
  /** A drop may hold several files, or none. */
  onFiles: (files: File[]) => void;
  buttonRef?: Ref<HTMLButtonElement>;
}

export function DropZone({ takes = documents, onFiles, buttonRef }: DropZoneProps) {
  const input = useRef<HTMLInputElement>(null);
  const [dragging, setDragging] = useState(false);

  function dragOver(event: DragEvent) {
    event.preventDefault();
    setDragging(true);
  }

  function drop(event: DragEvent) {
    event.preventDefault();
    setDragging(false);
    onFiles([...event.dataTransfer.files]);
  }

  return (
    <Zone
      data-dragging={dragging}
      onDragOver={dragOver}
      onDragLeave={() => setDragging(false)}
      onDrop={drop}
    >
      <CloudUpload size={28} strokeWidth={1.5} />
      <Text strong>Drag and drop a file here</Text>
      <Text size="sm" tone="muted">
        {takes.hint}
      </Text>
      <Button ref={buttonRef} onClick={() => input.current?.click()}>
        Select File
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        multiple
        aria-label={takes.label}
        accept={takes.extensions.join(',')}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Otherwise choosing the same file again would not count as a change.
          target.value = '';
        }}
      />
    </Zone>
  );
}
