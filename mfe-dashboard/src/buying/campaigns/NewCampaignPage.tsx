import { addDays } from '@attestry/contracts';
import { campaignForm, campaignSuppliers, maxFollowUps } from '@attestry/contracts/assessments';
import {
  Actions,
  api,
  Button,
  ButtonLink,
  Card,
  Field,
  FieldRow,
  Form,
  FormGuard,
  IconButton,
  Input,
  Notice,
  Page,
  PageHeader,
  plural,
  Row,
  SectionHeader,
  showFormError,
  Textarea,
  today,
  useInvalidate,
  usePage,
  useShell,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { Plus, Send, X } from 'lucide-react';
import { useController, useForm } from 'react-hook-form';
import { styled } from 'styled-components';
import { z } from 'zod';
import { latestDueDate } from '../../assessments/dueDate';
import { EditorsOnly } from '../../company/EditorsOnly';
import { useCompany } from '../../company/useCompany';
import { useRetryKey } from '../../forms/useRetryKey';
import { BackLink } from '../../navigation/BackLink';
import { campaignPath, campaignsPath } from '../../navigation/campaignPaths';
import { useLeadOn } from '../../navigation/useLeadOn';
import { campaignsTag } from './cache';
import { mailingToast } from './mailingToast';
import { SupplierChoice } from './SupplierChoice';

const schema = campaignForm.extend({
  ...campaignSuppliers.shape,
  // A follow-up that was added and left empty is no question.
  questions: z.preprocess(
    (typed: string[]) => typed.filter((question) => question.trim()),
    campaignForm.shape.questions,
  ),
});

const Column = styled(Form)`
  max-width: 760px;
`;

const Wide = styled.div`
  flex: 1;
`;

/** The register hands over its selection, which is too long for an address. */
const selection = () => (history.state as { supplierIds?: string[] } | null)?.supplierIds ?? [];

function NewCampaign() {
  const { dashboardPath } = useCompany();
  const { toast } = useShell();
  const leadOn = useLeadOn();
  const invalidate = useInvalidate();
  const withKey = useRetryKey();
  const form = useForm({
    resolver: zodResolver(schema),
    defaultValues: {
      title: '',
      description: '',
      cve: '',
      questions: [],
      dueDate: addDays(today(), 1),
      supplierIds: selection(),
    },
  });
  const { errors, isSubmitting } = form.formState;
  const {
    field: { ref: choiceRef, ...suppliers },
  } = useController({ control: form.control, name: 'supplierIds' });
  const { field: questions } = useController({ control: form.control, name: 'questions' });
  const followUps = questions.value ?? [];

  const submit = form.handleSubmit(async (body) => {
    try {
      const { id, mailing } = await withKey(body, (idempotencyKey) =>
        api('POST /api/campaigns', { body, idempotencyKey }),
      );
      void invalidate(campaignsTag);
      toast(mailingToast(mailing));
      leadOn(campaignPath(dashboardPath, id), { replace: true });
    } catch (error) {
      showFormError(form, error);
    }
  });

  return (
    <Page>
      <BackLink href={campaignsPath(dashboardPath)}>Campaigns</BackLink>
      <PageHeader
        title="New Campaign"
        description="Each supplier answers affected, not affected, investigating or fixed. No grade or review date moves."
      />
      <Column onSubmit={submit}>
        <Card as="section">
          <SectionHeader title="The question" />
          <Field label="Title" error={errors.title?.message}>
            <Input
              autoComplete="off"
              placeholder="Are you affected by CVE-2021-44228?"
              {...form.register('title')}
            />
          </Field>
          <Field label="Description" optional error={errors.description?.message}>
            <Textarea rows={4} {...form.register('description')} />
          </Field>
          <FieldRow>
            <Field label="Answer by" error={errors.dueDate?.message}>
              <Input type="date" min={today()} max={latestDueDate} {...form.register('dueDate')} />
            </Field>
            <Field
              label="CVE"
              optional
              hint="If the title names none. It lets a supplier answer all its customers at once."
              error={errors.cve?.message}
            >
              <Input autoComplete="off" {...form.register('cve')} />
            </Field>
          </FieldRow>
          {followUps.map((question, index) => (
            <Row key={index} wrap={false} align="end">
              <Wide>
                <Field label={`Follow-up question ${index + 1}`}>
                  <Input
                    autoFocus={!question}
                    autoComplete="off"
                    maxLength={300}
                    value={question}
                    onChange={({ target }) =>
                      questions.onChange(followUps.with(index, target.value))
                    }
                  />
                </Field>
              </Wide>
              <IconButton
                icon={X}
                label={`Remove follow-up question ${index + 1}`}
                onClick={() => questions.onChange(followUps.toSpliced(index, 1))}
              />
            </Row>
          ))}
          <Notice tone="danger">
            {errors.questions && 'A follow-up question has a character that cannot be stored.'}
          </Notice>
          {followUps.length < maxFollowUps && (
            <Row>
              <Button size="sm" icon={Plus} onClick={() => questions.onChange([...followUps, ''])}>
                Add a Follow-up Question
              </Button>
            </Row>
          )}
        </Card>
        <Card as="section">
          <SectionHeader title="Who is asked" />
          <SupplierChoice
            ref={choiceRef}
            ids={suppliers.value}
            onChange={suppliers.onChange}
            error={errors.supplierIds?.message}
          />
        </Card>
        <Notice tone="danger">{errors.root?.message}</Notice>
        <Actions>
          <ButtonLink href={campaignsPath(dashboardPath)}>Cancel</ButtonLink>
          <Button type="submit" variant="primary" icon={Send} busy={isSubmitting}>
            Ask {plural(suppliers.value.length, 'Supplier')}
          </Button>
        </Actions>
        <FormGuard form={form} />
      </Column>
    </Page>
  );
}

export default function NewCampaignPage() {
  usePage('New Campaign');
  const href = campaignsPath(useCompany().dashboardPath);
  return (
    <EditorsOnly task="start a campaign" back={{ href, label: 'Campaigns' }}>
      <NewCampaign />
    </EditorsOnly>
  );
}
