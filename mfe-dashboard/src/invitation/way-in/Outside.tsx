import { ButtonLink, Logo, Page, useSession } from '@attestry/ui';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { Bar } from '../../frame/layout';

const Brand = styled(Link)`
  display: flex;
  margin: 0 auto 0 var(--space-2);
  text-decoration: none;
`;

export const Column = styled(Page)`
  max-width: 640px;
`;

/** Heads the pages of this slice that need no sign-in. */
export function OutsideBar() {
  const session = useSession();
  return (
    <Bar>
      <Brand href="/">
        <Logo />
      </Brand>
      {session && (
        <ButtonLink variant="ghost" href="/dashboard">
          Dashboard
        </ButtonLink>
      )}
    </Bar>
  );
}
