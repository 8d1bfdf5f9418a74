import { signOnProviderForm, type SignOnSetup } from '@attestry/contracts/vendors';
import {
  api,
  Field,
  FieldRow,
  FormDialog,
  Input,
  PasswordInput,
  SectionHeader,
  Select,
  Textarea,
  useInvalidate,
  useShell,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { linesOf } from '../../forms/linesOf';
import { signOnTag } from './cache';

const groupLines = z
  .string()
  .transform(linesOf)
  .superRefine((names, context) => {
    const [issue] = signOnProviderForm.shape.ownerGroups.safeParse(names).error?.issues ?? [];
    if (issue) context.addIssue(issue.message);
  });

const schema = signOnProviderForm.extend({
  ownerGroups: groupLines,
  editorGroups: groupLines,
  viewerGroups: groupLines,
  defaultRole: z.enum(['viewer', 'editor', '']).transform((role) => role || null),
});

const groupFields = [
  ['ownerGroups', 'Owner groups'],
  ['editorGroups', 'Editor groups'],
  ['viewerGroups', 'Viewer groups'],
] as const;

const defaultRoles = [
  { value: 'viewer', label: 'Joins as a viewer' },
  { value: 'editor', label: 'Joins as an editor' },
  { value: '', label: 'Is kept out' },
];

export function ProviderDialog({ provider, mode, onClose }: SignOnSetup & { onClose: () => void }) {
  const { toast } = useShell();
  const invalidate = useInvalidate();
  const isOn = mode !== 'off';
  const form = useForm({
    resolver: zodResolver(schema),
    defaultValues: {
      issuer: provider?.issuer ?? '',
      clientId: provider?.clientId ?? '',
      clientSecret: '',
      groupsClaim: provider?.groupsClaim ?? 'groups',
      ownerGroups: provider?.ownerGroups.join('\n') ?? '',
      editorGroups: provider?.editorGroups.join('\n') ?? '',
      viewerGroups: provider?.viewerGroups.join('\n') ?? '',
      defaultRole: provider ? (provider.defaultRole ?? ('' as const)) : ('viewer' as const),
    },
  });
  const { errors } = form.formState;

  async function save(body: z.output<typeof schema>) {
    const { test } = await api('PUT /api/sign-on/provider', { body });
    await invalidate(signOnTag);
    toast({ title: 'Provider Saved', description: test ? undefined : 'Test it next.' });
  }

  return (
    <FormDialog
      size="lg"
      title="Your provider"
      submitLabel="Save Provider"
      onSubmit={save}
      {...{ form, onClose }}
    >
      <Field
        label="Issuer"
        hint={
          isOn
            ? 'Turn single sign-on off to change the issuer or the client ID.'
            : 'Such as https://login.microsoftonline.com/TENANT-ID/v2.0, https://accounts.google.com or https://example.okta.com.'
        }
        error={errors.issuer?.message}
      >
        <Input
          inputMode="url"
          autoComplete="off"
          spellCheck={false}
          readOnly={isOn}
          {...form.register('issuer')}
        />
      </Field>
      <FieldRow>
        <Field label="Client ID" error={errors.clientId?.message}>
          <Input
            autoComplete="off"
            spellCheck={false}
            readOnly={isOn}
            {...form.register('clientId')}
          />
        </Field>
        <Field
          label="Client secret"
          hint={provider && 'Leave it empty to keep the stored one.'}
          error={errors.clientSecret?.message}
        >
          <PasswordInput autoComplete="new-password" {...form.register('clientSecret')} />
        </Field>
      </FieldRow>
      <SectionHeader
        as="h3"
        title="Roles"
        description="One group on each line, exactly as a test shows it. Groups set the role at every sign-in. With none, you set roles in Team."
      />
      <FieldRow>
        {groupFields.map(([name, label]) => (
          <Field key={name} label={label} error={errors[name]?.message}>
            <Textarea rows={2} spellCheck={false} {...form.register(name)} />
          </Field>
        ))}
      </FieldRow>
      <FieldRow>
        <Field label="Everyone else" error={errors.defaultRole?.message}>
          <Select options={defaultRoles} {...form.register('defaultRole')} />
        </Field>
        <Field label="Groups claim" error={errors.groupsClaim?.message}>
          <Input autoComplete="off" spellCheck={false} {...form.register('groupsClaim')} />
        </Field>
      </FieldRow>
    </FormDialog>
  );
}
