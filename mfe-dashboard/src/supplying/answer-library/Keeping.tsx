import { addMonths } from '@attestry/contracts';
import type { LibraryAnswerDetail } from '@attestry/contracts/assessments';
import {
  api,
  Badge,
  Button,
  Card,
  changedFields,
  errorMessage,
  Facts,
  Field,
  formatDate,
  FormDialog,
  Notice,
  Row,
  SectionHeader,
  Stack,
  Textarea,
  today,
  useShell,
  type ApiInput,
} from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { Tags } from 'lucide-react';
import { useState } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { memberName, useMembers } from '../../company/members';
import { useCompany } from '../../company/useCompany';
import { formerColleague, KeepingFields, tagsIn } from './KeepingFields';
import { useShowAnswer } from './queries';

const route = 'PATCH /api/answer-library/:libraryAnswerId';

function useChange({ id }: LibraryAnswerDetail) {
  const show = useShowAnswer();
  return async (body: ApiInput<typeof route>['body']) =>
    show(await api(route, { params: { libraryAnswerId: id }, body }));
}

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

function KeepingDialog({ answer, onClose }: { answer: LibraryAnswerDetail; onClose: () => void }) {
  const { toast } = useShell();
  const change = useChange(answer);
  const [opened] = useState(answer);
  const before = opened.wordings.map(oneLine);
  const defaultValues = {
    addWordings: before.join('\n'),
    tags: opened.tags.join(', '),
    ownerId: opened.ownerId ?? '',
    reviewOn: opened.reviewOn ?? '',
  };
  const form = useForm({ defaultValues });

  async function save(typed: typeof defaultValues) {
    // Only what changed here, so that a wording confirmed meanwhile stays.
    const { tags, ownerId, reviewOn } = changedFields(defaultValues, typed);
    const after = typed.addWordings.split('\n').map(oneLine).filter(Boolean);
    await change({
      ownerId,
      reviewOn,
      tags: tags === undefined ? undefined : tagsIn(tags),
      addWordings: after.filter((wording) => !before.includes(wording)),
      removeWordings: before.filter((wording) => !after.includes(wording)),
    });
    toast({ title: 'Details Saved' });
  }

  return (
    <FormDialog
      size="lg"
      title="Edit details"
      description={<bdi>{answer.question}</bdi>}
      submitLabel="Save"
      onSubmit={save}
      {...{ form, onClose }}
    >
      <Field
        label="Other wordings"
        optional
        hint="One to a line. A question in any of these words is drafted with this answer."
        error={form.formState.errors.addWordings?.message}
      >
        <Textarea rows={4} {...form.register('addWordings')} />
      </Field>
      <FormProvider {...form}>
        <KeepingFields />
      </FormProvider>
    </FormDialog>
  );
}

export function TagList({ tags }: { tags: string[] }) {
  return tags.map((tag) => (
    <Badge key={tag}>
      <bdi>{tag}</bdi>
    </Badge>
  ));
}

/** An answer's other wordings, tags, owner and review date. */
export function Keeping({ answer }: { answer: LibraryAnswerDetail }) {
  const { wordings, tags, ownerId, reviewOn, reviewDue } = answer;
  const { canEdit } = useCompany();
  const { toast } = useShell();
  const [isEditing, setEditing] = useState(false);
  const members = useMembers().data?.items;
  const owner = members?.find(({ id }) => id === ownerId);
  const change = useChange(answer);
  const review = useMutation({
    mutationFn: () => change({ reviewOn: addMonths(today(), 12) }),
    onSuccess: () => toast({ title: 'Reviewed', description: 'It is due again in a year.' }),
  });

  return (
    <Card as="section" aria-label="Details" gap={5} style={{ overflowWrap: 'anywhere' }}>
      <SectionHeader
        title="Details"
        actions={
          canEdit && (
            <Button icon={Tags} onClick={() => setEditing(true)}>
              Edit Details
            </Button>
          )
        }
      />
      {reviewDue && (
        <Notice
          tone="warning"
          title="This answer is due for review"
          action={
            canEdit && (
              <Button size="sm" busy={review.isPending} onClick={() => review.mutate()}>
                Mark as Reviewed
              </Button>
            )
          }
        >
          Change it if it is no longer true.
        </Notice>
      )}
      <Notice tone="danger">{review.error && errorMessage(review.error)}</Notice>
      <Facts
        facts={[
          {
            label: 'Owner',
            value: ownerId
              ? members && <bdi>{owner ? memberName(owner) : formerColleague}</bdi>
              : 'Nobody',
          },
          { label: 'Review by', value: reviewOn ? formatDate(reviewOn) : 'No date' },
          {
            label: 'Tags',
            value:
              tags.length === 0 ? (
                'None'
              ) : (
                <Row gap={1}>
                  <TagList tags={tags} />
                </Row>
              ),
          },
          {
            label: 'Other wordings',
            wide: true,
            value:
              wordings.length === 0 ? (
                'None'
              ) : (
                <Stack as="ul" gap={1}>
                  {wordings.map((wording) => (
                    <li key={wording}>
                      <bdi>{wording}</bdi>
                    </li>
                  ))}
                </Stack>
              ),
          },
        ]}
      />
      {isEditing && <KeepingDialog answer={answer} onClose={() => setEditing(false)} />}
    </Card>
  );
}
