import {
  opinionLabels,
  opinions,
  supplierDocumentExtensions as extensions,
  supplierDocumentForm,
} from '@attestry/contracts/assessments';
import { documentTypes } from '@attestry/contracts/catalog';
import {
  Field,
  FieldRow,
  FormDialog,
  Input,
  Select,
  Text,
  Textarea,
  upload,
  useInvalidate,
} from '@attestry/ui';
import { DropZone } from '@attestry/widgets';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import type { z } from 'zod';
import { useRetryKey } from '../../forms/useRetryKey';
import { registerTag } from '../suppliers/cache';
import { supplierDocumentsTag } from './cache';

const takes = { label: 'Document', hint: 'PDF, Word, Excel or an image, up to 10 MB', extensions };

export function AddDocumentDialog(props: { supplierId: string; onClose: () => void }) {
  const { supplierId, onClose } = props;
  const [file, setFile] = useState<File>();
  const [invalidate, once] = [useInvalidate(), useRetryKey()];
  const form = useForm({
    resolver: zodResolver(supplierDocumentForm),
    defaultValues: { title: '', category: '' },
  });
  const { errors } = form.formState;

  function choose([chosen]: File[]) {
    setFile(chosen);
    if (chosen && !form.getValues('title')) {
      form.setValue('title', chosen.name.replace(/\.\w+$/, ''), { shouldDirty: true });
    }
  }

  async function save(body: z.output<typeof supplierDocumentForm>) {
    if (!file) {
      form.setError('root', { message: 'Choose a file.' });
      return false;
    }
    const input = { params: { supplierId }, body, file };
    await once([body, file.name, file.size, file.lastModified], (idempotencyKey) =>
      upload('POST /api/suppliers/:supplierId/documents', { ...input, idempotencyKey }),
    );
    return invalidate(supplierDocumentsTag, registerTag);
  }

  return (
    <FormDialog
      title="Add a document"
      description="Only your company sees it."
      submitLabel="Add Document"
      onSubmit={save}
      {...{ form, onClose }}
    >
      <DropZone takes={takes} onFiles={choose} />
      {file && (
        <Text strong role="status">
          <bdi>{file.name}</bdi>
        </Text>
      )}
      <Field label="Title" error={errors.title?.message}>
        <Input autoComplete="off" {...form.register('title')} />
      </Field>
      <FieldRow>
        <Field label="Type" error={errors.category?.message}>
          <Select
            placeholder="Choose a type"
            options={documentTypes}
            {...form.register('category')}
          />
        </Field>
        <Field label="Auditor or issuer" optional error={errors.issuer?.message}>
          <Input autoComplete="off" {...form.register('issuer')} />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field label="Period from" optional error={errors.periodStart?.message}>
          <Input type="date" {...form.register('periodStart')} />
        </Field>
        <Field label="Period to, or issued" optional error={errors.issueDate?.message}>
          <Input type="date" {...form.register('issueDate')} />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field
          label="Expires"
          optional
          hint="It is on Today from 30 days before."
          error={errors.expiryDate?.message}
        >
          <Input type="date" {...form.register('expiryDate')} />
        </Field>
        <Field label="Opinion" optional error={errors.opinion?.message}>
          <Select
            placeholder="None given"
            options={opinions.map((value) => ({ value, label: opinionLabels[value] }))}
            {...form.register('opinion')}
          />
        </Field>
      </FieldRow>
      <Field label="Exceptions" optional error={errors.exceptions?.message}>
        <Textarea rows={2} {...form.register('exceptions')} />
      </Field>
      <Field label="Controls left to you" optional error={errors.customerControls?.message}>
        <Textarea rows={2} {...form.register('customerControls')} />
      </Field>
    </FormDialog>
  );
}
