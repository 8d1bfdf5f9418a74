import { PageHeader, usePage } from '@attestry/ui';
import type { ReactNode } from 'react';

export function StepHeader(props: { title: string; description: ReactNode }) {
  usePage(props.title);
  return <PageHeader {...props} />;
}
