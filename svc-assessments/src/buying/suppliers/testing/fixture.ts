import { newId } from '@attestry/service-kit';
import { newAddress } from '@attestry/service-kit/testing';

async function supplierId({ member }) {
  const body = { name: `Supplier ${newId()}`, contactName: 'Sam Doe', contactEmail: newAddress() };
  return (await member.client.call('POST /api/suppliers', { body })).id;
}

export const params = { supplierId };

export const onOneSupplier = {
  ready: async (world) => ({ body: { supplierIds: [await supplierId(world)] } }),
};

export const routes = {
  'PATCH /api/suppliers': onOneSupplier,
  'POST /api/suppliers/:supplierId/merge': {
    ready: async (world) => ({ body: { duplicateId: await supplierId(world) } }),
    refusesChanges: 'Its one field must be the id of another supplier.',
  },
  'POST /api/suppliers/remove': onOneSupplier,
};

export const traces = {
  async suppliers({ company, buyer, marks, made }) {
    await company.client.call('POST /api/suppliers', {
      body: { name: marks.nobody, tier: 'high' },
    });
    await buyer.client.call('PATCH /api/suppliers/:supplierId', {
      params: (await made('received')).unopened,
      body: { notes: marks.notIts },
    });
  },
};

export const tablesWithoutTraces = ['assessments.owner_reminders'];

export const keptAfterPurge = { 'assessments.suppliers': ['name'] };
