// Reviews of suppliers that will not answer here: from a mailed workbook, from documents, or from
// the past.
import type { Assessments } from '../../service';
import { assessmentWorkbookRoutes } from './assessment-workbook';
import { enteredReviewRoute } from './entered-review';
import { questionnaireFileRoutes } from './questionnaire-files';
import { workbookReviewRoutes } from './workbook-review';

export function recordedReviewRoutes(service: Assessments) {
  enteredReviewRoute(service);
  workbookReviewRoutes(service);
  assessmentWorkbookRoutes(service);
  questionnaireFileRoutes(service);
}
