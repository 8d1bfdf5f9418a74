import { memberSession, renderInSlice } from '@attestry/ui/testing';
import { screen } from '@testing-library/react';
import { CompanyContext } from '../../company/useCompany';

export const supplierWith = (details = {}) => ({
  id: 'acme',
  name: 'Acme',
  companyName: 'Acme',
  lifecycle: 'active',
  standing: 'not_assessed',
  tier: null,
  contactName: null,
  contactEmail: null,
  contactRole: null,
  contactPhone: null,
  services: [],
  otherContacts: [],
  formerNames: [],
  custom: {},
  ...details,
});

export function open(ui, path = '/') {
  const { user, ...view } = renderInSlice(
    <CompanyContext value={memberSession.vendor}>{ui}</CompanyContext>,
    { path, session: memberSession },
  );
  return {
    ...view,
    user,
    press: async (name, role = 'button') => user.click(await screen.findByRole(role, { name })),
    choose: async (label, option) =>
      user.selectOptions(await screen.findByLabelText(label), option),
    async fill(label, text) {
      await user.clear(await screen.findByLabelText(label));
      if (text) await user.paste(text);
    },
  };
}

export const writesIn = (calls) =>
  calls.filter(({ route }) => !route.startsWith('GET')).map(({ body }) => body);
