import { ButtonLink, MessagePage } from '@attestry/ui';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCompany } from './useCompany';

interface OwnersOnlyProps {
  title: string;
  description: string;
  children: ReactNode;
}

/** Tells an editor or a viewer who followed a link whom to ask. */
export function OwnersOnly({ children, ...message }: OwnersOnlyProps) {
  const { role, dashboardPath } = useCompany();
  if (role === 'owner') return children;
  return (
    <MessagePage icon={Lock} {...message}>
      <ButtonLink href={`${dashboardPath}/team`}>See the Team</ButtonLink>
    </MessagePage>
  );
}
