import { Badge } from '@attestry/ui';

export function CurrencyBadge({ document }: { document: { expired: boolean; current: boolean } }) {
  if (document.expired) return <Badge tone="danger">Expired</Badge>;
  if (document.current) return null;
  return (
    <Badge tone="warning" title="Too old to count as evidence">
      Out of date
    </Badge>
  );
}
