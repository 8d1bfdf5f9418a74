import { Container, media } from '@attestry/ui';
import { styled } from 'styled-components';

export const Section = styled(Container).attrs({ as: 'section' })`
  display: flex;
  flex-direction: column;
  gap: var(--space-5);
  padding-block: var(--space-16) 0;

  ${media.phone} {
    padding-top: var(--space-12);
  }
`;

export const SectionTitle = styled.h2`
  font-size: clamp(1.5rem, 3vw, 1.875rem);
  letter-spacing: -0.03em;
  line-height: 1.2;
  text-wrap: balance;
`;

export const Lead = styled.p`
  max-width: 60ch;
  color: var(--text-secondary);
  font-size: var(--text-lg);
  text-wrap: pretty;
`;
