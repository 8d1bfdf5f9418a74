import { problemsOf } from '@attestry/contracts/assessments';
import { Button, ButtonLink, errorMessage, plural, Row, Stack, Text, useShell } from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { BookCheck, Eye, Send } from 'lucide-react';
import { useRef, useState } from 'react';
import { styled } from 'styled-components';
import { createPath } from '../../../navigation/assessmentPaths';
import { VersionBadges } from '../badges';
import { SaveTrouble } from './notices';
import { PreviewDialog } from './PreviewDialog';
import type { Editor } from './useEditor';

const Bar = styled(Stack)`
  position: sticky;
  top: var(--bar-height);
  z-index: 2;
  margin-top: calc(-1 * var(--space-4));
  padding-block: var(--space-3);
  border-bottom: 1px solid var(--border);
  background: var(--canvas);

  /* So that whatever takes the focus is not left beneath the bar. */
  ~ * :is(input, textarea, select, button) {
    scroll-margin-top: 120px;
  }
`;

export function Toolbar({ editor }: { editor: Editor }) {
  const { own, draft, isSaved, trouble, labels, store, setShowsProblems } = editor;
  const { toast } = useShell();
  const [previewing, setPreviewing] = useState(false);
  const send = useRef<HTMLAnchorElement>(null);
  const isPublished = isSaved && !own.unpublishedChanges;

  const publish = useMutation({
    mutationFn: store.publish,
    onSuccess(done) {
      if (!done) return;
      toast({
        title: `Version ${done.version} Published`,
        description: 'New assessments use it. Earlier ones do not change.',
      });
      // By the next frame, Send stands where the pressed button was.
      requestAnimationFrame(() => send.current?.focus());
    },
    onError: (error) =>
      toast({ title: 'Publish Failed', description: errorMessage(error), variant: 'destructive' }),
  });

  function publishIfReady() {
    const isReady = problemsOf(draft.domains).length === 0 && draft.name.trim() !== '';
    setShowsProblems(!isReady);
    if (isReady) publish.mutate();
    else scrollTo(0, 0);
  }

  return (
    <Bar gap={2}>
      <Row justify="space-between">
        <Row gap={3}>
          <VersionBadges own={own} />
          <Text size="sm" tone="muted">
            {plural(labels.size, 'question')}
          </Text>
          <Text size="sm" tone={trouble ? 'danger' : 'muted'} role="status">
            {trouble ? 'Not saved' : isSaved ? 'All changes saved' : 'Saving…'}
          </Text>
        </Row>
        <Row>
          <Button icon={Eye} disabled={labels.size === 0} onClick={() => setPreviewing(true)}>
            Preview
          </Button>
          {!isPublished && (
            <Button
              variant="primary"
              icon={BookCheck}
              busy={publish.isPending}
              onClick={publishIfReady}
            >
              Publish Version {own.version + 1}
            </Button>
          )}
          {isPublished && !own.archived && (
            <ButtonLink
              ref={send}
              variant="primary"
              icon={Send}
              href={`${createPath}?questionnaire=${own.id}`}
            >
              Send
            </ButtonLink>
          )}
        </Row>
      </Row>
      <SaveTrouble editor={editor} />
      {previewing && <PreviewDialog draft={draft} onClose={() => setPreviewing(false)} />}
    </Bar>
  );
}
