import { companyFields } from '@attestry/contracts/vendors';
import { validate, type Handler } from '@attestry/service-kit';
import { isDeepStrictEqual } from 'node:util';
import { isHost, requireOpen } from '../../base/companies/host';
import { companyInEvent, lockVendor, updateVendor, type Vendor } from '../../base/companies/store';
import type { Vendors } from '../../service';
import { presentFramework } from './document-presenter';
import { requireNotLeaving } from './leaving';
import { changeProfile } from './policy';
import { readDetails, readOwnVendor } from './read';

/** A program may send the whole profile to change one field. */
function changedIn(vendor: Vendor, body: object) {
  const before: Record<string, unknown> = {
    ...vendor,
    ...vendor.pendingChanges,
    selectedFrameworks: vendor.frameworks,
  };
  return Object.entries(body)
    .filter(([name, value]) => value !== undefined && !isDeepStrictEqual(value, before[name]))
    .map(([name]) => name);
}

export function editingRoutes(service: Vendors) {
  const { route, db, clock, emit } = service;

  const updateProfile: Handler<'PATCH /api/vendors/:vendorId'> = async ({
    body,
    caller,
    audit,
  }) => {
    const { selectedFrameworks, ...text } = body;
    const frameworks = selectedFrameworks && { frameworks: [...new Set(selectedFrameworks)] };

    const updated = await db.transaction(async (trx) => {
      const vendor = await lockVendor(trx, caller.company.id);
      audit({ details: { fields: changedIn(vendor, body).join(', ') || 'none' } });
      return changeProfile(trx, emit, vendor, { ...text, ...frameworks, updatedAt: clock.now() });
    });
    return readOwnVendor(service, updated, caller.account.email);
  };
  route('PATCH /api/vendors/:vendorId', updateProfile);
  route('PUT /api/vendors/:vendorId', updateProfile);

  route('POST /api/compliance-frameworks', async ({ body: { frameworkName }, caller }) => {
    const updated = await db.transaction(async (trx) => {
      const vendor = await lockVendor(trx, caller.company.id);
      if (vendor.frameworks.includes(frameworkName)) return vendor;
      return updateVendor(trx, vendor, {
        frameworks: [...vendor.frameworks, frameworkName],
        updatedAt: clock.now(),
      });
    });
    return presentFramework(frameworkName, await readDetails(service, updated));
  });

  route('POST /api/vendors/:vendorId/submit', async ({ caller }) => {
    const submitted = await db.transaction(async (trx) => {
      const vendor = await lockVendor(trx, caller.company.id);
      if (!isHost(vendor)) requireOpen(service.settings, 'directory');
      if (vendor.status !== 'draft') return vendor;
      requireNotLeaving(vendor);

      // A draft is saved a field at a time; only now must it be whole.
      validate(companyFields, vendor);
      if (!isHost(vendor)) await emit(trx, 'vendor.submitted', companyInEvent(vendor));
      return updateVendor(trx, vendor, {
        status: isHost(vendor) ? 'listed' : 'pending',
        reviewNote: null,
        updatedAt: clock.now(),
      });
    });
    return readOwnVendor(service, submitted, caller.account.email);
  });
}
