import { continuePath } from '@attestry/contracts';
import { Button, ButtonLink, useSession, useUrlFilters } from '@attestry/ui';
import { useLocation } from 'wouter';

/** A document's id, or `all`. In the address, so that someone who signs in on the way comes back to it. */
export function useRequesting() {
  const { filters, setFilters } = useUrlFilters({ request: '' });
  return [filters.request, (request: string) => setFilters({ request })] as const;
}

interface RequestButtonProps {
  request: string;
  'aria-label'?: string;
  children: string;
}

export function RequestButton({ request, ...button }: RequestButtonProps) {
  const [path] = useLocation();
  const [, setRequesting] = useRequesting();
  // A grant is for a company.
  if (useSession()?.vendor)
    return <Button size="sm" onClick={() => setRequesting(request)} {...button} />;
  return (
    <ButtonLink
      size="sm"
      href={continuePath({ next: `${path}?request=${request}`, company: true })}
      {...button}
    />
  );
}
