import { newId } from '../ids';

export const visitor = { account: null, company: null, proofHolder: null };

const account = (email, isAdmin) => ({
  id: newId(),
  email,
  isAdmin,
  signInId: newId(),
  signedInAt: new Date().toISOString(),
});

export const newAddress = () => `${newId().slice(0, 8)}@${newId().slice(0, 8)}.test`;

/** Someone signed in for a company of their own, unless `vendorId` names one. */
export const member = ({ vendorId = newId(), role = 'owner', email = newAddress() } = {}) => ({
  ...visitor,
  account: account(email, false),
  company: { id: vendorId, role },
});

export const admin = () => ({ ...visitor, account: account(newAddress(), true) });
