import { acceptedExtensions } from '@attestry/contracts/catalog';
import {
  Button,
  FieldError,
  formatFileSize,
  IconButton,
  ProgressBar,
  Row,
  Stack,
  Text,
} from '@attestry/ui';
import { fileProblem } from '@attestry/widgets';
import { Paperclip, X } from 'lucide-react';
import { useRef, useState, type ChangeEvent } from 'react';

interface AttachmentFieldProps {
  file: File | undefined;
  onChange: (file: File | undefined) => void;
  /** Set while it uploads. */
  percent: number | undefined;
}

export function AttachmentField({ file, onChange, percent }: AttachmentFieldProps) {
  const input = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string>();

  function pick({ target }: ChangeEvent<HTMLInputElement>) {
    const picked = target.files?.[0];
    const problem = fileProblem(picked);
    setError(problem && `${problem.title}: ${problem.description}`);
    if (!problem) onChange(picked);
    target.value = '';
  }

  return (
    <Stack gap={2}>
      <Row gap={3}>
        <Button size="sm" icon={Paperclip} onClick={() => input.current?.click()}>
          {file ? 'Change File' : 'Attach a File'}
        </Button>
        {file ? (
          <Row gap={1} wrap={false}>
            <Text size="sm">
              <bdi>{file.name}</bdi> ({formatFileSize(file.size)})
            </Text>
            <IconButton icon={X} label="Remove file" onClick={() => onChange(undefined)} />
          </Row>
        ) : (
          <Text size="sm" tone="muted">
            Image, PDF or Word, up to 10 MB. Only admins can read it.
          </Text>
        )}
      </Row>
      <input
        ref={input}
        hidden
        type="file"
        aria-label="Attachment"
        accept={acceptedExtensions.join(',')}
        onChange={pick}
      />
      {percent !== undefined && <ProgressBar label="Upload progress" value={percent} />}
      <FieldError>{error}</FieldError>
    </Stack>
  );
}
