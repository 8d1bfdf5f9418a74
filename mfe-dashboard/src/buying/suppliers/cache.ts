import { cacheTag, taggedRead } from '@attestry/ui';
import { assessmentsTag } from '../../assessments/cache';

/** The suppliers in the register, and the schedule on which they are assessed. */
export const registerTag = cacheTag();

export const suppliersRead = taggedRead(
  'GET /api/vendors/:vendorId/assessment-companies',
  registerTag,
  assessmentsTag,
);
export const supplierRead = taggedRead(
  'GET /api/suppliers/:supplierId',
  registerTag,
  assessmentsTag,
);
export const insightsRead = taggedRead('GET /api/suppliers/insights', registerTag, assessmentsTag);
export const fieldsRead = taggedRead('GET /api/suppliers/fields', registerTag);
export const rubricRead = taggedRead('GET /api/suppliers/rubric', registerTag);
export const tasksRead = taggedRead('GET /api/suppliers/today', registerTag);

export const viewsTag = cacheTag();
export const viewsRead = taggedRead('GET /api/supplier-views', viewsTag);
