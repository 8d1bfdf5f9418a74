import type { VendorStatus } from '@attestry/contracts/catalog';
import type { AdminVendor } from '@attestry/contracts/vendors';
import { Badge, formatDate, Row, type Tone } from '@attestry/ui';
import { Check, TriangleAlert } from 'lucide-react';

/** A draft made by signup has no name until its owner gives it one. */
export const nameOf = ({ companyName }: { companyName: string }) =>
  companyName || 'Unnamed company';

/** `search` carries the list's filters there and back. */
export const reviewPath = (vendorId: string, search = '') =>
  `/admin/vendors/${vendorId}${search && `?${search}`}`;

const statusLooks: Record<VendorStatus, { label: string; tone: Tone }> = {
  draft: { label: 'Draft', tone: 'neutral' },
  pending: { label: 'Pending', tone: 'warning' },
  listed: { label: 'Listed', tone: 'success' },
};

export function StatusBadges(props: {
  status: VendorStatus;
  pendingChanges?: object | null;
  deletionAt?: string | null;
}) {
  if (props.deletionAt)
    return <Badge tone="danger">To be deleted on {formatDate(props.deletionAt)}</Badge>;
  const { label, tone } = statusLooks[props.status];
  return (
    <Row gap={1}>
      <Badge tone={tone}>{label}</Badge>
      {props.pendingChanges && <Badge tone="warning">Change pending</Badge>}
    </Row>
  );
}

/** The website that approval would publish, which is the one the server compares. */
export const websiteOf = (vendor: AdminVendor) => ({ ...vendor, ...vendor.pendingChanges }).website;

export function DomainMatch({ vendor }: { vendor: AdminVendor }) {
  if (vendor.websiteMatchesMailDomain === null) return null;
  return vendor.websiteMatchesMailDomain ? (
    <Badge tone="success" icon={Check}>
      Domains match
    </Badge>
  ) : (
    <Badge tone="warning" icon={TriangleAlert}>
      Domains differ
    </Badge>
  );
}
