// The contacts that one company's rows add or change.
import { maxOtherContacts, type SupplierContact } from '@attestry/contracts/assessments';
import { isSamePerson, mainContactOf, type Changes, type Supplier } from '../supplier';
import type { Reading } from './reading';
import type { Entry } from './rows';

type Person = Partial<SupplierContact> & { row: number };

const filledFrom = (known: SupplierContact, newer: Partial<SupplierContact>): SupplierContact => ({
  name: newer.name ?? known.name,
  email: newer.email ?? known.email,
  role: newer.role ?? known.role,
  phone: newer.phone ?? known.phone,
});

function peopleIn(entries: Entry[]) {
  const people: Person[] = [];
  for (const { row, values } of entries) {
    const {
      contactName: name,
      contactEmail: email,
      contactRole: role,
      contactPhone: phone,
    } = values;
    if (!(name ?? email ?? role ?? phone)) continue;
    const known =
      people.find((one) => isSamePerson(one, { name, email })) ??
      ((name ?? email) ? undefined : people[0]);
    if (!known) people.push({ row, name, email, role, phone });
    else
      Object.assign(known, {
        name: known.name ?? name,
        email: known.email ?? email,
        role: known.role ?? role,
        phone: known.phone ?? phone,
      });
  }
  return people;
}

/** The first person who is not one of its other contacts is the main one, unless that is named too. */
export function contactsIn(
  stored: Supplier | undefined,
  entries: Entry[],
  reading: Reading,
): Changes {
  const people = peopleIn(entries);
  const otherContacts = [...(stored?.otherContacts ?? [])];
  const main =
    people.find((one) => stored && isSamePerson(one, mainContactOf(stored))) ??
    people.find((one) => !otherContacts.some((other) => isSamePerson(one, other)));

  for (const person of people.filter((one) => one !== main && (one.name ?? one.email))) {
    const place = otherContacts.findIndex((other) => isSamePerson(person, other));
    const contact = filledFrom(
      otherContacts[place] ?? { name: null, email: null, role: null, phone: null },
      person,
    );
    if (place >= 0) otherContacts[place] = contact;
    else if (otherContacts.length < maxOtherContacts) otherContacts.push(contact);
    else {
      const column = reading.mapping.contactEmail ?? reading.mapping.contactName ?? '';
      reading.warn(
        person.row,
        column,
        `This contact is not used: a supplier has at most ${maxOtherContacts} besides its main one.`,
      );
    }
  }
  return {
    contactName: main?.name,
    contactEmail: main?.email,
    contactRole: main?.role,
    contactPhone: main?.phone,
    otherContacts,
  };
}
