import type { PortfolioCompany, SupplierContact } from '@attestry/contracts/assessments';
import { Badge, Button, Card, ConfirmDialog, Row, SectionHeader, Text } from '@attestry/ui';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useCompany } from '../../company/useCompany';
import { ItemList, ItemText } from '../../lists/ItemList';
import { RowButtons } from '../../lists/RowButtons';
import { goneMeanwhile, useSupplierEdit } from '../suppliers/useSupplierEdit';
import { ContactDialog } from './ContactDialog';
import { asMain, isSameContact, mainContactOf, othersThan } from './contacts';

const nameOf = ({ name, email }: SupplierContact) => name ?? email ?? 'Unnamed contact';

function Person({ contact, isMain }: { contact: SupplierContact; isMain: boolean }) {
  const { name, role, email, phone } = contact;
  return (
    <ItemText>
      <Row>
        <Text strong>
          <bdi>{nameOf(contact)}</bdi>
        </Text>
        {isMain && <Badge>Main contact</Badge>}
      </Row>
      <Text size="sm" tone="muted">
        {[role, name && email, phone].filter(Boolean).join(' · ')}
      </Text>
    </ItemText>
  );
}

export function ContactsCard({ supplier }: { supplier: PortfolioCompany }) {
  const { canEdit } = useCompany();
  const edit = useSupplierEdit(supplier);
  const [dialog, setDialog] = useState<{
    to: 'edit' | 'delete' | 'promote';
    contact?: SupplierContact;
  }>();
  const main = mainContactOf(supplier);
  const contacts = [...(main ? [main] : []), ...supplier.otherContacts];
  const onClose = () => setDialog(undefined);
  const chosen = dialog?.contact;

  const remove = (contact: SupplierContact) =>
    edit((current) =>
      isSameContact(mainContactOf(current), contact)
        ? asMain(undefined)
        : { otherContacts: othersThan(current, contact) },
    );

  const promote = (contact: SupplierContact) =>
    edit((current) => {
      const known = current.otherContacts.find((one) => isSameContact(one, contact));
      if (!known) throw goneMeanwhile('contact');
      const was = mainContactOf(current);
      const kept = was && (was.name ?? was.email) ? [was] : [];
      return { ...asMain(known), otherContacts: [...kept, ...othersThan(current, contact)] };
    });

  return (
    <Card as="section" aria-label="Contacts">
      <SectionHeader
        title="Contacts"
        description={
          supplier.contactIsFromProfile
            ? `Assessments go to ${supplier.contactEmail}, from its profile.`
            : 'Assessments go to the main contact.'
        }
        actions={
          canEdit && (
            <Button size="sm" icon={Plus} onClick={() => setDialog({ to: 'edit' })}>
              Add a Contact
            </Button>
          )
        }
      />
      {contacts.length === 0 ? (
        <Text tone="muted">No contact is recorded yet.</Text>
      ) : (
        <ItemList>
          {contacts.map((contact, place) => (
            <li key={place}>
              <Person contact={contact} isMain={contact === main} />
              {canEdit && contact !== main && (
                <Button
                  size="sm"
                  variant="ghost"
                  aria-label={`Make Main: ${nameOf(contact)}`}
                  onClick={() => setDialog({ to: 'promote', contact })}
                >
                  Make Main
                </Button>
              )}
              {canEdit && (
                <RowButtons
                  name={nameOf(contact)}
                  onEdit={() => setDialog({ to: 'edit', contact })}
                  onDelete={() => setDialog({ to: 'delete', contact })}
                />
              )}
            </li>
          ))}
        </ItemList>
      )}
      {dialog?.to === 'edit' && <ContactDialog contact={chosen} {...{ supplier, onClose }} />}
      {dialog?.to === 'promote' && chosen && (
        <ConfirmDialog
          title="Change the main contact?"
          description={
            <>
              New assessments go to <bdi>{nameOf(chosen)}</bdi>.
            </>
          }
          confirmLabel="Make Main"
          onConfirm={() => promote(chosen)}
          onClose={onClose}
        />
      )}
      {dialog?.to === 'delete' && chosen && (
        <ConfirmDialog
          destructive
          title="Delete this contact?"
          description={
            <>
              <bdi>{nameOf(chosen)}</bdi> is deleted. Assessments that were sent stay as they are.
            </>
          }
          confirmLabel="Delete"
          onConfirm={() => remove(chosen)}
          onClose={onClose}
        />
      )}
    </Card>
  );
}
