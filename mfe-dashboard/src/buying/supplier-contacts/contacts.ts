import type { PortfolioCompany, SupplierContact } from '@attestry/contracts/assessments';
import type { SupplierEdit } from '../suppliers/useSupplierEdit';

/** Undefined while the buyer has recorded none. */
export function mainContactOf(supplier: PortfolioCompany): SupplierContact | undefined {
  const { contactName: name, contactRole: role, contactPhone: phone } = supplier;
  const email = supplier.contactIsFromProfile ? null : supplier.contactEmail;
  return (name ?? email ?? role ?? phone) ? { name, email, role, phone } : undefined;
}

export const isSameContact = (one: SupplierContact | undefined, other: SupplierContact) =>
  one?.name === other.name && one.email === other.email;

export const asMain = (contact: Partial<SupplierContact> | undefined): SupplierEdit => ({
  contactName: contact?.name ?? null,
  contactEmail: contact?.email ?? null,
  contactRole: contact?.role ?? null,
  contactPhone: contact?.phone ?? null,
});

export const othersThan = ({ otherContacts }: PortfolioCompany, contact: SupplierContact) => {
  const place = otherContacts.findIndex((one) => isSameContact(one, contact));
  return otherContacts.filter((_, at) => at !== place);
};
