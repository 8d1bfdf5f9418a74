import { Card, SectionHeader } from '@attestry/ui';
import { useId, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Frame = styled(Card)`
  &:focus {
    outline: none;
  }

  @media print {
    padding: var(--space-4) 0 0;
    border-width: 1px 0 0;
    border-radius: 0;
    break-inside: avoid;
  }
`;

interface ProfileSectionProps {
  /** Lets the page's contents lead here. */
  anchor?: string;
  title: string;
  description?: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function ProfileSection({ anchor, children, ...header }: ProfileSectionProps) {
  const id = useId();
  return (
    <Frame
      forwardedAs="section"
      aria-labelledby={id}
      id={anchor}
      tabIndex={anchor ? -1 : undefined}
    >
      <SectionHeader id={id} {...header} />
      {children}
    </Frame>
  );
}
