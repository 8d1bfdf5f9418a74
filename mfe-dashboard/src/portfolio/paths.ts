import { createPath } from '../risk-assessments/paths';

export const supplierPath = (dashboardPath: string, { id }: { id: string }) =>
  `${dashboardPath}/portfolio/${id}`;

export const assessSupplierPath = ({ id }: { id: string }) => `${createPath}?supplier=${id}`;
