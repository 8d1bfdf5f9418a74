import {
  contactForm,
  type PortfolioCompany,
  type SupplierContact,
} from '@attestry/contracts/assessments';
import { changedFields, Field, FieldRow, FormDialog, Input } from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import type { z } from 'zod';
import { goneMeanwhile, useSupplierEdit } from '../suppliers/useSupplierEdit';
import { asMain, isSameContact, mainContactOf } from './contacts';

interface ContactDialogProps {
  supplier: PortfolioCompany;
  contact?: SupplierContact;
  onClose: () => void;
}

export function ContactDialog({ supplier, contact, onClose }: ContactDialogProps) {
  const edit = useSupplierEdit(supplier);
  const form = useForm({
    resolver: zodResolver(contactForm),
    defaultValues: {
      name: contact?.name ?? '',
      email: contact?.email ?? '',
      role: contact?.role ?? '',
      phone: contact?.phone ?? '',
    },
  });
  const { errors } = form.formState;

  const save = (values: z.output<typeof contactForm>) =>
    edit((current) => {
      const main = mainContactOf(current);
      const { otherContacts } = current;
      if (!contact) {
        // A second try, after a reply was lost, finds its contact there.
        const { name = null, email = null } = values;
        if ([main, ...otherContacts].some((one) => one?.name === name && one.email === email))
          return {};
        return main ? { otherContacts: [...otherContacts, values] } : asMain(values);
      }

      const changes = changedFields(contact, values);
      if (isSameContact(main, contact)) return asMain({ ...main, ...changes });
      const known = otherContacts.find((one) => isSameContact(one, contact));
      if (!known) throw goneMeanwhile('contact');
      return {
        otherContacts: otherContacts.map((one) => (one === known ? { ...one, ...changes } : one)),
      };
    });

  return (
    <FormDialog
      title={contact ? 'Edit contact' : 'Add a contact'}
      submitLabel={contact ? 'Save' : 'Add Contact'}
      onSubmit={save}
      {...{ form, onClose }}
    >
      <FieldRow>
        <Field label="Name" error={errors.name?.message}>
          <Input autoComplete="off" {...form.register('name')} />
        </Field>
        <Field label="Email" error={errors.email?.message}>
          <Input type="email" autoComplete="off" {...form.register('email')} />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field label="Role" optional error={errors.role?.message}>
          <Input autoComplete="off" {...form.register('role')} />
        </Field>
        <Field label="Phone" optional error={errors.phone?.message}>
          <Input type="tel" autoComplete="off" {...form.register('phone')} />
        </Field>
      </FieldRow>
    </FormDialog>
  );
}
