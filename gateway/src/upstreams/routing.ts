import type { ServiceName } from '@attestry/contracts';
import { assetBase, frontEndNames, type FrontEndName } from '@attestry/contracts/shell';

// The first prefix that matches wins. A prefix is whole segments, and `*` is any one of them.
const serviceRoutes: [prefix: string, owner: ServiceName][] = [
  ['/api/vendors/*/documents', 'documents'],
  ['/api/vendors/*/assessment', 'assessments'],
  ['/api/vendors/*/assessments', 'assessments'],
  ['/api/vendors/*/assessment-companies', 'assessments'],
  ['/api/company/export', 'documents'],
  ['/api/documents', 'documents'],
  ['/api/document-requests', 'documents'],
  ['/api/document-shares', 'documents'],
  ['/api/nda', 'documents'],
  ['/api/feedback-attachments', 'documents'],
  ['/api/admin/feedback-attachments', 'documents'],
  ['/api/customer-questionnaires/*/file', 'documents'],
  ['/api/customer-questionnaires/*/original', 'documents'],
  ['/api/customer-questionnaires', 'assessments'],
  ['/api/questionnaires', 'assessments'],
  ['/api/risk-assessments', 'assessments'],
  ['/api/answer-library', 'assessments'],
  ['/api/campaigns', 'assessments'],
  ['/api/campaign-requests', 'assessments'],
  ['/api/findings', 'assessments'],
  ['/api/suppliers', 'assessments'],
  ['/api/supplier-views', 'assessments'],
  ['/api/notifications', 'notify'],
  ['/api/webhooks', 'notify'],
  ['/inbox', 'notify'],
  ['/api', 'vendors'],
];

const table = serviceRoutes.map(([prefix, owner]) => ({ segments: prefix.split('/'), owner }));

export function serviceFor(path: string): ServiceName | undefined {
  const given = path.split('/');
  return table.find(({ segments }) =>
    segments.every((segment, i) => segment === '*' || segment === given[i]),
  )?.owner;
}

export const frontEndFor = (path: string): FrontEndName | undefined =>
  frontEndNames.find((name) => path.startsWith(assetBase(name)));
