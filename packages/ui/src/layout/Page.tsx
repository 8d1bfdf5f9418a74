import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Heading, Text } from '../text/Text';
import { media } from '../theme/media';
import { Row, Stack } from './flow';

const widths = { form: 480, narrow: 800, wide: 1200 };

/** Centres content, in line with the navigation bar. */
export const Container = styled.div<{ $width?: keyof typeof widths }>`
  width: 100%;
  max-width: ${({ $width = 'wide' }) => widths[$width]}px;
  margin-inline: auto;
  padding-inline: var(--space-6);

  ${media.phone} {
    padding-inline: var(--space-4);
  }
`;

const Main = styled(Container)`
  display: flex;
  flex-direction: column;
  gap: var(--space-6);
  padding-block: var(--space-10) var(--space-16);

  ${media.phone} {
    padding-block: var(--space-6) var(--toast-room);
  }
`;

/** A page's `<main>`: a centred column. Each page has one, and calls `usePage`. */
export function Page({ width, ...rest }: ComponentProps<'main'> & { width?: keyof typeof widths }) {
  return <Main as="main" $width={width} {...rest} />;
}

const Titles = styled(Stack)`
  flex: 1 1 280px;

  /* A title alone leaves room for a badge or a button beside it. */
  &:has(> :only-child) {
    flex-basis: auto;
  }

  p {
    max-width: 88ch;
  }
`;

interface HeaderProps {
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
}

export function PageHeader({ title, description, actions }: HeaderProps) {
  return (
    <Row gap={4} align="flex-end" justify="space-between">
      <Titles gap={1}>
        <Heading as="h1" size="2xl">
          {title}
        </Heading>
        {description && <Text tone="secondary">{description}</Text>}
      </Titles>
      {actions && <Row>{actions}</Row>}
    </Row>
  );
}

/** Heads a card or a section. */
export function SectionHeader(props: HeaderProps & { as?: 'h2' | 'h3'; id?: string }) {
  const { title, description, actions, as, id } = props;
  return (
    <Row gap={3} align={description ? 'flex-start' : 'center'} justify="space-between">
      <Titles gap={1}>
        <Heading as={as} id={id}>
          {title}
        </Heading>
        {description && (
          <Text size="sm" tone="muted">
            {description}
          </Text>
        )}
      </Titles>
      {actions && <Row>{actions}</Row>}
    </Row>
  );
}
