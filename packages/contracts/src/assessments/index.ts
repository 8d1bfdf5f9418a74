import { exchangeEndpoints } from './exchange';
import { internalAssessmentEndpoints } from './internal';
import { ownQuestionnaireEndpoints } from './own-questionnaires';
import { portfolioEndpoints } from './portfolio';
import { questionnaireEndpoints } from './questionnaires';
import { reviewEndpoints } from './review';
import { selfAssessmentEndpoints } from './self-assessment';

export * from './answers';
export type { Achievement, DomainResult } from './events';
export * from './exchange';
export * from './findings';
export * from './internal';
export * from './own-questionnaires';
export * from './portfolio';
export * from './question-rules';
export * from './questionnaires';
export * from './review';
export * from './self-assessment';

export const assessmentEndpoints = {
  ...questionnaireEndpoints,
  ...ownQuestionnaireEndpoints,
  ...selfAssessmentEndpoints,
  ...exchangeEndpoints,
  ...reviewEndpoints,
  ...portfolioEndpoints,
  ...internalAssessmentEndpoints,
};
