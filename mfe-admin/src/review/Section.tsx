import type { AdminVendorDetail } from '@attestry/contracts/vendors';
import { Card, SectionHeader } from '@attestry/ui';
import { useId, type ReactNode } from 'react';

export interface ReviewProps {
  vendor: AdminVendorDetail;
}

interface SectionProps {
  title: string;
  description?: ReactNode;
  children?: ReactNode;
}

export function Section({ children, ...header }: SectionProps) {
  const id = useId();
  return (
    <Card as="section" aria-labelledby={id} padding={5}>
      <SectionHeader id={id} {...header} />
      {children}
    </Card>
  );
}
