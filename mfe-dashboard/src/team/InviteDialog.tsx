import { teamInvitationForm } from '@attestry/contracts/vendors';
import {
  Actions,
  api,
  Button,
  Dialog,
  Field,
  Form,
  Input,
  Notice,
  showFormError,
  useInvalidate,
  useShell,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { RoleChoice } from './RoleChoice';

export function InviteDialog({ onClose }: { onClose: () => void }) {
  const { toast } = useShell();
  const invalidate = useInvalidate();
  const form = useForm({
    resolver: zodResolver(teamInvitationForm),
    defaultValues: { email: '', role: 'viewer' as const },
  });
  const { errors, isSubmitting } = form.formState;

  const submit = form.handleSubmit(async (body) => {
    try {
      await api('POST /api/team/invitations', { body });
    } catch (error) {
      return showFormError(form, error);
    }
    await invalidate('GET /api/team/invitations');
    toast({ title: 'Invitation Sent', description: `${body.email} has 7 days to accept.` });
    onClose();
  });

  return (
    <Dialog
      title="Invite a colleague"
      description="We email them a link that works once."
      onClose={onClose}
    >
      <Form onSubmit={submit}>
        <Field label="Email address" error={errors.email?.message}>
          <Input type="email" autoComplete="off" {...form.register('email')} />
        </Field>
        <RoleChoice field={form.register('role')} />
        <Notice tone="danger">{errors.root?.message}</Notice>
        <Actions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={isSubmitting}>
            Send Invitation
          </Button>
        </Actions>
      </Form>
    </Dialog>
  );
}
