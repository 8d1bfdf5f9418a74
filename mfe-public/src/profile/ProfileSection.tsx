import { Card, SectionHeader } from '@attestry/ui';
import { useId, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Frame = styled(Card)`
  @media print {
    padding: var(--space-4) 0 0;
    border-width: 1px 0 0;
    border-radius: 0;
    break-inside: avoid;
  }
`;

interface ProfileSectionProps {
  title: string;
  description?: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function ProfileSection({ children, ...header }: ProfileSectionProps) {
  const id = useId();
  return (
    <Frame forwardedAs="section" aria-labelledby={id}>
      <SectionHeader id={id} {...header} />
      {children}
    </Frame>
  );
}
