import { acrossSupplierEndpoints } from './across-suppliers';
import { agreementEndpoints } from './agreements';
import { customFieldEndpoints } from './custom-fields';
import { campaignRequestEndpoints } from './campaign-requests';
import { campaignEndpoints } from './campaigns';
import { evidenceEndpoints } from './evidence';
import { exchangeEndpoints } from './exchange';
import { findingEndpoints } from './finding-endpoints';
import { internalAssessmentEndpoints } from './internal';
import { libraryEndpoints } from './library';
import { libraryImportEndpoints } from './library-import';
import { ownQuestionnaireEndpoints } from './own-questionnaires';
import { portfolioEndpoints } from './portfolio';
import { prefillEndpoints } from './prefill';
import { programmeEndpoints } from './programme';
import { publishedAnswerEndpoints } from './published-answers';
import { questionnaireImportEndpoints } from './questionnaire-import';
import { questionnaireEndpoints } from './questionnaires';
import { reviewEndpoints } from './review';
import { selfAssessmentEndpoints } from './self-assessment';
import { supplierImportEndpoints } from './supplier-import';
import { rubricEndpoints } from './supplier-services';
import { supplierViewEndpoints } from './supplier-views';
import { customerQuestionnaireEndpoints } from './customer-questionnaires';
import { originalEndpoints } from './originals';
import { recordedReviewEndpoints } from './recorded-reviews';
import { supplierDocumentEndpoints } from './supplier-documents';
import { workbookEndpoints } from './workbooks';

export type { CitedDocument } from '../documents/views';
export * from './across-suppliers';
export * from './agreements';
export * from './answers';
export * from './assessment';
export * from './campaign-requests';
export * from './campaigns';
export * from './comparisons';
export * from './custom-fields';
export * from './customer-drafts';
export * from './customer-questionnaires';
export * from './encodings';
export type { Achievement, DomainResult } from './events';
export * from './evidence';
export * from './exchange';
export * from './findings';
export * from './internal';
export * from './kinds';
export * from './library';
export type { Filling } from './originals';
export * from './library-import';
export * from './own-questionnaires';
export * from './portfolio';
export * from './prefill';
export * from './programme';
export * from './published-answers';
export * from './question-places';
export * from './question-rules';
export * from './questionnaire-import';
export * from './questionnaires';
export * from './recorded-reviews';
export * from './register-columns';
export * from './review';
export * from './review-words';
export * from './self-assessment';
export * from './supplier-documents';
export * from './supplier-fields';
export * from './supplier-import';
export * from './supplier-services';
export * from './supplier-views';
export * from './workbooks';

export const assessmentEndpoints = {
  ...questionnaireEndpoints,
  ...ownQuestionnaireEndpoints,
  ...questionnaireImportEndpoints,
  ...selfAssessmentEndpoints,
  ...exchangeEndpoints,
  ...campaignEndpoints,
  ...campaignRequestEndpoints,
  ...evidenceEndpoints,
  ...reviewEndpoints,
  ...findingEndpoints,
  ...libraryEndpoints,
  ...prefillEndpoints,
  ...customerQuestionnaireEndpoints,
  ...originalEndpoints,
  ...libraryImportEndpoints,
  ...publishedAnswerEndpoints,
  ...portfolioEndpoints,
  ...supplierImportEndpoints,
  ...supplierViewEndpoints,
  ...customFieldEndpoints,
  ...rubricEndpoints,
  ...agreementEndpoints,
  ...programmeEndpoints,
  ...acrossSupplierEndpoints,
  ...recordedReviewEndpoints,
  ...supplierDocumentEndpoints,
  ...workbookEndpoints,
  ...internalAssessmentEndpoints,
};
