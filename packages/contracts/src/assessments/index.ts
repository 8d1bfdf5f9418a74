import { exchangeEndpoints } from './exchange';
import { internalAssessmentEndpoints } from './internal';
import { portfolioEndpoints } from './portfolio';
import { questionnaireEndpoints } from './questionnaires';
import { selfAssessmentEndpoints } from './self-assessment';

export * from './answers';
export type { Achievement, DomainResult } from './events';
export * from './exchange';
export * from './internal';
export * from './portfolio';
export * from './questionnaires';
export * from './self-assessment';

export const assessmentEndpoints = {
  ...questionnaireEndpoints,
  ...selfAssessmentEndpoints,
  ...exchangeEndpoints,
  ...portfolioEndpoints,
  ...internalAssessmentEndpoints,
};
