import { Card, Heading, media, Page, Stack, Text, usePage } from '@attestry/ui';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useFocusOnChange } from './useFocusOnChange';

const Column = styled(Page)`
  max-width: 500px;
  padding-top: clamp(var(--space-6), 9vh, 96px);

  ${media.phone} {
    padding-top: var(--space-6);
  }
`;

const Emblem = styled.span`
  display: grid;
  place-items: center;
  width: 44px;
  height: 44px;
  margin-bottom: var(--space-2);
  border-radius: var(--radius-lg);
  background: var(--brand-soft);
  color: var(--brand-text);
`;

const Footer = styled(Stack)`
  color: var(--text-secondary);
  text-align: center;
`;

interface AccountPageProps {
  title: string;
  icon?: LucideIcon;
  description?: ReactNode;
  /** Under the card: the way to the neighbouring pages. */
  footer?: ReactNode;
  children?: ReactNode;
}

/** The one-card page that sign-in, signup and confirmation share. */
export function AccountPage({
  title,
  icon: Icon,
  description,
  footer,
  children,
}: AccountPageProps) {
  usePage(title);
  useFocusOnChange(title);

  return (
    <Column>
      <Card padding={8} gap={6}>
        <Stack gap={2}>
          {Icon && (
            <Emblem>
              <Icon size={22} />
            </Emblem>
          )}
          <Heading as="h1" size="2xl">
            {title}
          </Heading>
          {description && <Text tone="secondary">{description}</Text>}
        </Stack>
        {children}
      </Card>
      {footer && <Footer gap={2}>{footer}</Footer>}
    </Column>
  );
}
