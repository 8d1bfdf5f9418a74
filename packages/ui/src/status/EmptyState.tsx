import { CircleAlert, RotateCw, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Button } from '../actions/Button';
import { errorMessage } from '../api/ApiError';
import { Row } from '../layout/flow';
import { Heading, Text } from '../text/Text';

const Frame = styled.div`
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: var(--space-1);
  padding: var(--space-12) var(--space-4);
  text-align: center;

  > p {
    max-width: 52ch;
    text-wrap: balance;
  }
`;

const Emblem = styled.span`
  display: grid;
  place-items: center;
  width: 44px;
  height: 44px;
  margin-bottom: var(--space-3);
  border: 1px solid var(--border);
  border-radius: var(--radius-lg);
  background: var(--surface);
  box-shadow: var(--shadow-sm);
  color: var(--text-muted);
`;

const NextSteps = styled(Row)`
  margin-top: var(--space-4);
`;

export interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  /** Makes the title a heading of this level. */
  titleAs?: 'h1' | 'h2' | 'h3';
  description?: ReactNode;
  /** The next step: a button or two. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, titleAs, description, children }: EmptyStateProps) {
  return (
    <Frame>
      {Icon && (
        <Emblem>
          <Icon size={20} />
        </Emblem>
      )}
      {titleAs ? (
        <Heading as={titleAs} size={titleAs === 'h1' ? '2xl' : 'lg'}>
          {title}
        </Heading>
      ) : (
        <Text size="lg" strong>
          {title}
        </Text>
      )}
      {description && <Text tone="muted">{description}</Text>}
      {children && <NextSteps justify="center">{children}</NextSteps>}
    </Frame>
  );
}

export interface ErrorStateProps {
  title?: string;
  error: unknown;
  /** Shown when the error has no words for a person. */
  fallback?: string;
  retryLabel?: string;
  onRetry: () => unknown;
}

export function ErrorState(props: ErrorStateProps) {
  const { title = 'This could not be loaded', error, fallback, retryLabel, onRetry } = props;
  return (
    <div role="alert">
      <EmptyState icon={CircleAlert} title={title} description={errorMessage(error, fallback)}>
        <Button icon={RotateCw} onClick={() => onRetry()}>
          {retryLabel ?? 'Retry'}
        </Button>
      </EmptyState>
    </div>
  );
}
