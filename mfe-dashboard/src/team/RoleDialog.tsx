import type { TeamMember } from '@attestry/contracts/vendors';
import {
  Actions,
  api,
  Button,
  Dialog,
  Form,
  Notice,
  showFormError,
  useInvalidate,
  useShell,
} from '@attestry/ui';
import { useForm } from 'react-hook-form';
import { RoleChoice } from './RoleChoice';

interface RoleDialogProps {
  member: TeamMember;
  isSelf: boolean;
  onClose: () => void;
}

export function RoleDialog({ member, isSelf, onClose }: RoleDialogProps) {
  const { toast, refreshSession } = useShell();
  const invalidate = useInvalidate();
  const form = useForm({ defaultValues: { role: member.role } });
  const { errors, isSubmitting } = form.formState;

  const submit = form.handleSubmit(async (body) => {
    try {
      await api('PATCH /api/team/members/:memberId', { params: { memberId: member.id }, body });
      await (isSelf ? refreshSession() : invalidate('GET /api/team/invitations'));
    } catch (error) {
      return showFormError(form, error);
    }
    await invalidate('GET /api/team/members');
    toast({ title: 'Role Changed' });
    onClose();
  });

  return (
    <Dialog
      title={isSelf ? 'Change your role' : 'Change role'}
      description={
        isSelf
          ? 'Only another owner can make you an owner again.'
          : `It applies to ${member.email} at once.`
      }
      onClose={onClose}
    >
      <Form onSubmit={submit}>
        <RoleChoice field={form.register('role')} />
        <Notice tone="danger">{errors.root?.message}</Notice>
        <Actions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={isSubmitting}>
            Save Role
          </Button>
        </Actions>
      </Form>
    </Dialog>
  );
}
