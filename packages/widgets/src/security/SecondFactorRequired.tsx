import {
  Card,
  focusPage,
  Heading,
  media,
  Page,
  Stack,
  Text,
  usePage,
  useShell,
} from '@attestry/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { SecondFactorSetup } from './SecondFactorSetup';

const Column = styled(Page)`
  max-width: 540px;
  padding-top: clamp(var(--space-6), 9vh, 96px);

  ${media.phone} {
    padding-top: var(--space-6);
  }
`;

interface SecondFactorRequiredProps {
  /** Who requires it, as a sentence. */
  reason: string;
  /** Under the card: the other ways on. */
  children?: ReactNode;
}

/** Stands in for whatever is withheld, at its address, until the account has a second factor. */
export function SecondFactorRequired({ reason, children }: SecondFactorRequiredProps) {
  usePage('Set up a second factor');
  const { refreshSession } = useShell();
  const carryOn = () =>
    refreshSession().then(
      () => requestAnimationFrame(() => focusPage()),
      () => location.reload(),
    );

  return (
    <Column>
      <Card padding={8} gap={6}>
        <Stack gap={2}>
          <Heading as="h1" size="2xl">
            Set up a second factor
          </Heading>
          <Text tone="secondary">{reason} It takes a minute, and an authenticator app.</Text>
        </Stack>
        <SecondFactorSetup onDone={() => void carryOn()} />
      </Card>
      {children}
    </Column>
  );
}
