import { Notice, Stack } from '@attestry/ui';
import { useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { CategoryMode } from './DocumentForm';
import { DropZone } from './DropZone';
import { documentExtensions, fileProblem, type FileProblem } from './fileRules';
import { PendingUpload, type UploadRequest } from './PendingUpload';

export interface DocumentUploaderProps {
  mode?: CategoryMode;
  /** For an assessment: there is no visibility to choose. Add `assessmentId` in `onUpload`. */
  asEvidence?: boolean;
  onUpload: (request: UploadRequest) => Promise<unknown>;
  /** Says whether a picked file has yet to be uploaded. Give it a stable function. */
  onPendingChange?: (isPending: boolean) => void;
}

/** The drop zone, then a form for each file picked. It keeps no list and has no limit. */
export function DocumentUploader(props: DocumentUploaderProps) {
  const { mode = 'full', asEvidence, onUpload, onPendingChange } = props;
  const [queue, setQueue] = useState<File[]>([]);
  const [problems, setProblems] = useState<(FileProblem & { name?: string })[]>([]);
  const selectButton = useRef<HTMLButtonElement>(null);
  const [file] = queue;

  useEffect(() => {
    if (!file) return;
    onPendingChange?.(true);
    return () => onPendingChange?.(false);
  }, [file, onPendingChange]);

  function pick(files: File[]) {
    const picked = files.length > 0 ? files : [undefined];
    setProblems(
      picked.flatMap((each) => {
        const problem = fileProblem(each, documentExtensions);
        return problem ? [{ ...problem, name: each?.name }] : [];
      }),
    );
    setQueue(files.filter((each) => !fileProblem(each, documentExtensions)));
  }

  function finish() {
    flushSync(() => setQueue((files) => files.slice(1)));
    selectButton.current?.focus();
  }

  return (
    <Stack gap={3}>
      {file ? (
        <PendingUpload
          key={queue.length}
          file={file}
          waiting={queue.length - 1}
          mode={mode}
          hideVisibility={asEvidence ?? false}
          onUpload={onUpload}
          onDone={finish}
        />
      ) : (
        <DropZone onFiles={pick} buttonRef={selectButton} />
      )}
      {problems.map(({ title, description, name }, index) => (
        <Notice key={index} tone="danger" title={title}>
          <span>{description}</span> {name && <bdi>({name})</bdi>}
        </Notice>
      ))}
    </Stack>
  );
}
