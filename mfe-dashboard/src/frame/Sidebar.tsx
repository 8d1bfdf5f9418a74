import { Logo } from '@attestry/ui';
import { Link } from 'wouter';
import { useCompany } from '../company/useCompany';
import { CompanyFooter } from './CompanyFooter';
import { Navigation } from './Navigation';
import { Brand, Column } from './layout';

export function Sidebar() {
  const { dashboardPath } = useCompany();
  return (
    <Column>
      <Brand as={Link} href={dashboardPath}>
        <Logo />
      </Brand>
      <Navigation />
      <CompanyFooter />
    </Column>
  );
}
