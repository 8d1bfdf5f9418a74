import { serviceSettings, setting, startService, type Config } from '@attestry/service-kit';
import { alertJobs } from './alerts/jobs';
import { consistencyRoutes } from './consistency/routes';
import { deadlineJobs } from './deadlines/jobs';
import { documentRoutes } from './documents/routes';
import { evidenceRoutes } from './evidence/routes';
import { readingRoutes } from './exchange/reading-routes';
import { requestorRoutes } from './exchange/requestor-routes';
import { targetRoutes } from './exchange/target-routes';
import { findingJobs } from './findings/jobs';
import { findingRoutes } from './findings/routes';
import { fixFirstRoutes } from './fix-first/routes';
import { invitationRoutes } from './invitations/routes';
import { libraryRoutes } from './library/routes';
import { migrations } from './migrations';
import { portfolioRoutes } from './portfolio/routes';
import { privacyRoutes } from './privacy/routes';
import { programmeRoutes } from './programme/routes';
import { questionnaireEditingRoutes } from './questionnaires/editing-routes';
import { questionnaireImportRoutes } from './questionnaires/import/routes';
import { questionnaireRoutes } from './questionnaires/routes';
import { reviewReadingRoutes } from './review/reading-routes';
import { republishScores } from './self-assessment/publish';
import { reportRoutes } from './reports/routes';
import { reviewRoutes } from './review/routes';
import { selfAssessmentRoutes } from './self-assessment/routes';
import type { Assessments } from './service';
import { supplierRoutes } from './suppliers/routes';

export const settings = serviceSettings.extend({ VENDORS_URL: setting.origin() });

function setUp(service: Assessments) {
  questionnaireRoutes(service);
  questionnaireEditingRoutes(service);
  questionnaireImportRoutes(service);
  selfAssessmentRoutes(service);
  republishScores(service);
  readingRoutes(service);
  requestorRoutes(service);
  targetRoutes(service);
  invitationRoutes(service);
  reviewReadingRoutes(service);
  reviewRoutes(service);
  findingRoutes(service);
  findingJobs(service);
  reportRoutes(service);
  libraryRoutes(service);
  deadlineJobs(service);
  documentRoutes(service);
  evidenceRoutes(service);
  consistencyRoutes(service);
  fixFirstRoutes(service);
  alertJobs(service);
  supplierRoutes(service);
  programmeRoutes(service);
  portfolioRoutes(service);
  privacyRoutes(service);
}

export const schema = { name: 'assessments', migrations } as const;

export const start = (config: Config) => startService({ ...schema, settings, setUp }, config);
