import type { Service } from '@attestry/service-kit';

export type Assessments = Service<'assessments'>;
