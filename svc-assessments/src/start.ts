import { startService, type Config } from '@attestry/service-kit';
import { amendmentTables } from './assessment/amendments/tables';
import { answerTables } from './assessment/answering/tables';
import { deadlineJobs } from './assessment/deadlines/jobs';
import { evidenceRoutes } from './assessment/evidence/routes';
import { evidenceTables } from './assessment/evidence/tables';
import { invitationRoutes } from './assessment/exchange/invitation-routes';
import { questionnaireRoutes } from './assessment/exchange/questionnaire-routes';
import { readingRoutes } from './assessment/exchange/reading-routes';
import { findingTables } from './assessment/findings/tables';
import { invitationTables } from './assessment/invitations/tables';
import { assessmentTables } from './assessment/lifecycle/tables';
import { findingJobs } from './assessment/review/finding-jobs';
import { findingRoutes } from './assessment/review/finding-routes';
import { reviewReadingRoutes } from './assessment/review/reading-routes';
import { reviewRoutes } from './assessment/review/routes';
import { reviewTables } from './assessment/review/tables';
import { documentCopyTables } from './base/document-copies';
import { questionnaireEditingRoutes } from './buying/own-questionnaires/routes';
import { portfolioRoutes } from './buying/portfolio/routes';
import { programmeRoutes } from './buying/programme/routes';
import { supplierRoutes } from './buying/suppliers/routes';
import { supplierTables } from './buying/suppliers/tables';
import { migrations } from './migrations';
import { questionnaireTables } from './questionnaires/definitions/tables';
import { questionnaireImportRoutes } from './questionnaires/import/routes';
import { settings, type Assessments } from './service';
import { libraryRoutes } from './supplying/answer-library/routes';
import { answerLibraryTables } from './supplying/answer-library/tables';
import { fixFirstRoutes } from './supplying/fix-first/routes';
import { republishScores } from './supplying/profile/publish';
import { profileTables } from './supplying/profile/tables';
import { citationRoutes } from './supplying/self-assessment/citation-routes';
import { selfAssessmentRoutes } from './supplying/self-assessment/routes';
import { alertJobs } from './workflows/alerts/jobs';
import { consistencyRoutes } from './workflows/consistency/routes';
import { documentRoutes } from './workflows/document-events';
import { buyerRoutes } from './workflows/exchange/buyer-routes';
import { supplierAnsweringRoutes } from './workflows/exchange/supplier-routes';
import { privacyRoutes } from './workflows/privacy/routes';
import { programmeReportRoute } from './workflows/reports/programme/routes';
import { reportRoutes } from './workflows/reports/routes';
import { originalRoutes, originalTables } from './base/originals';
import { customerQuestionnaireRoutes } from './supplying/customer-questionnaires/routes';
import { customerQuestionnaireTables } from './supplying/customer-questionnaires/tables';
import { supplierDocumentRoutes } from './buying/supplier-documents/routes';
import { supplierDocumentTables } from './buying/supplier-documents/tables';
import { recordedReviewRoutes } from './workflows/recorded-reviews/routes';
import { campaignRoutes } from './workflows/campaigns/buyer-routes';
import { campaignFindingRoute } from './workflows/campaigns/findings';
import { campaignRequestRoutes } from './workflows/campaigns/supplier-routes';
import { campaignTables } from './workflows/campaigns/tables';

export { settings };

function setUp(service: Assessments) {
  questionnaireRoutes(service);
  questionnaireEditingRoutes(service);
  questionnaireImportRoutes(service);
  selfAssessmentRoutes(service);
  citationRoutes(service);
  republishScores(service);
  readingRoutes(service);
  buyerRoutes(service);
  supplierAnsweringRoutes(service);
  invitationRoutes(service);
  reviewReadingRoutes(service);
  reviewRoutes(service);
  findingRoutes(service);
  findingJobs(service);
  reportRoutes(service);
  programmeReportRoute(service);
  libraryRoutes(service);
  customerQuestionnaireRoutes(service);
  originalRoutes(service);
  deadlineJobs(service);
  documentRoutes(service);
  evidenceRoutes(service);
  consistencyRoutes(service);
  fixFirstRoutes(service);
  alertJobs(service);
  supplierRoutes(service);
  supplierDocumentRoutes(service);
  recordedReviewRoutes(service);
  programmeRoutes(service);
  portfolioRoutes(service);
  campaignRoutes(service);
  campaignFindingRoute(service);
  campaignRequestRoutes(service);
  privacyRoutes(service);
}

const tables = {
  ...assessmentTables,
  ...answerTables,
  ...invitationTables,
  ...amendmentTables,
  ...findingTables,
  ...reviewTables,
  ...evidenceTables,
  ...campaignTables,
  ...supplierTables,
  ...supplierDocumentTables,
  ...profileTables,
  ...answerLibraryTables,
  ...customerQuestionnaireTables,
  ...originalTables,
  ...questionnaireTables,
  ...documentCopyTables,
};

export const schema = { name: 'assessments', migrations, tables } as const;

export const start = (config: Config) => startService({ ...schema, settings, setUp }, config);
