import {
  signOnHours,
  signOnModes,
  type SignOnMode,
  type SignOnSetup,
} from '@attestry/contracts/vendors';
import {
  api,
  Badge,
  Button,
  Card,
  ChoiceGroup,
  Field,
  FormDialog,
  Notice,
  RadioCard,
  Row,
  SectionHeader,
  Select,
  Text,
  useInvalidate,
  useShell,
} from '@attestry/ui';
import { useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useMembers } from '../../company/members';
import { signOnTag } from './cache';

const looks: Record<SignOnMode, { label: string; description: string }> = {
  off: {
    label: 'Off',
    description: 'Nobody signs in through the provider, and whoever did is signed out.',
  },
  optional: {
    label: 'Optional',
    description: 'People join through the provider. Passwords and mailed codes work too.',
  },
  required: {
    label: 'Required',
    description:
      'Only the provider opens this company. Members at other domains are shut out, and API tokens wait until their holders have signed in that way.',
  },
};

const useOwners = () => useMembers().data?.items.filter(({ role }) => role === 'owner');

function PolicyDialog({ mode, emergencyOwnerId, onClose }: SignOnSetup & { onClose: () => void }) {
  const { toast, refreshSession } = useShell();
  const invalidate = useInvalidate();
  const fit = useOwners()?.filter(({ hasSecondFactor }) => hasSecondFactor) ?? [];
  const form = useForm({ defaultValues: { mode, emergencyOwnerId: emergencyOwnerId ?? '' } });
  const chosen = useWatch({ control: form.control, name: 'mode' });

  async function save(body: { mode: SignOnMode; emergencyOwnerId: string }) {
    await api('PUT /api/sign-on/policy', { body });
    toast({ title: `Single Sign-On Is ${looks[body.mode].label}` });
    // The change may have shut out, or ended, this very sign-in.
    if ((await refreshSession())?.vendor) await invalidate(signOnTag);
  }

  return (
    <FormDialog
      title="How your team signs in"
      submitLabel="Save"
      onSubmit={save}
      {...{ form, onClose }}
    >
      <ChoiceGroup legend="Single sign-on" columns={1}>
        {signOnModes.map((value) => (
          <RadioCard key={value} value={value} {...looks[value]} {...form.register('mode')} />
        ))}
      </ChoiceGroup>
      {chosen === 'required' && (
        <Field
          label="Emergency owner"
          hint={
            fit.length > 0
              ? 'The one person who can still get in without the provider, with their second factor.'
              : 'No owner has a second factor yet. Set yours up in Settings first.'
          }
          error={form.formState.errors.emergencyOwnerId?.message}
        >
          <Select
            placeholder="Choose an owner"
            options={fit.map(({ id, email }) => ({ value: id, label: email }))}
            {...form.register('emergencyOwnerId')}
          />
        </Field>
      )}
    </FormDialog>
  );
}

export function PolicyCard(setup: SignOnSetup) {
  const { mode, test, emergencyOwnerId } = setup;
  const [isChanging, setChanging] = useState(false);
  const owners = useOwners();
  const emergencyOwner = owners?.find(({ id }) => id === emergencyOwnerId);
  const isReady = mode !== 'off' || (!!test && !test.problem);

  return (
    <Card as="section">
      <SectionHeader
        title="4. Turn it on"
        description={`A sign-in through the provider lasts ${signOnHours} hours, and opens only this company.`}
        actions={
          <Button
            size="sm"
            variant={isReady && mode === 'off' ? 'primary' : undefined}
            disabled={!isReady}
            onClick={() => setChanging(true)}
          >
            {mode === 'off' ? 'Turn On' : 'Change'}
          </Button>
        }
      />
      <Row gap={2}>
        <Badge tone={mode === 'off' ? 'neutral' : 'success'}>{looks[mode].label}</Badge>
        <Text size="sm" tone="muted">
          {!isReady && 'A test must pass first.'}
          {emergencyOwner && `The emergency owner is ${emergencyOwner.email}.`}
        </Text>
      </Row>
      {mode === 'required' && owners && !emergencyOwner?.hasSecondFactor && (
        <Notice tone="warning">
          You have no emergency owner with a second factor, so nobody could get in if the provider
          failed.
        </Notice>
      )}
      {isChanging && <PolicyDialog {...setup} onClose={() => setChanging(false)} />}
    </Card>
  );
}
