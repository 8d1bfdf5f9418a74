import { Logo } from '@attestry/ui';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { useCompany } from '../company/useCompany';
import { CompanyFooter } from './CompanyFooter';
import { Navigation } from './Navigation';

const Column = styled.div`
  display: grid;
  grid-template: var(--bar-height) minmax(0, 1fr) auto / minmax(0, 1fr);
  height: 100%;
  background: var(--surface);
`;

const Brand = styled(Link)`
  --logo-name-width: 170px;

  display: flex;
  place-self: center start;
  margin-left: var(--space-5);
  text-decoration: none;
`;

export function Sidebar() {
  const { dashboardPath } = useCompany();
  return (
    <Column>
      <Brand href={dashboardPath}>
        <Logo />
      </Brand>
      <Navigation />
      <CompanyFooter />
    </Column>
  );
}
