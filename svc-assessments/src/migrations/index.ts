import { documentCopies } from './0001-document-copies';
import { selfAssessments } from './0002-self-assessments';
import { exchange } from './0003-exchange';
import { register } from './0004-register';
import { questionnaires } from './0005-questionnaires';
import { review } from './0006-review';
import { evidence } from './0007-evidence';
import { library } from './0008-library';
import { privacy } from './0009-privacy';
import { largePortfolios } from './0010-large-portfolios';
import { statementTimes } from './0011-statement-times';
import { questionKinds } from './0012-question-kinds';
import { libraryKeeping } from './0013-library-keeping';
import { messageDocuments } from './0014-message-documents';
import { customerQuestionnaires } from './0015-customer-questionnaires';
import { libraryVectors } from './0016-library-vectors';
import { recordedReviews } from './0017-recorded-reviews';
import { wholeRegister } from './0018-whole-register';
import { publishedAnswers } from './0019-published-answers';
import { campaigns } from './0020-campaigns';
import { offboardingDates } from './0021-offboarding-dates';
import { mergedRecipients } from './0022-merged-recipients';

export const migrations = [
  documentCopies,
  selfAssessments,
  exchange,
  register,
  questionnaires,
  review,
  evidence,
  library,
  privacy,
  largePortfolios,
  statementTimes,
  questionKinds,
  libraryKeeping,
  messageDocuments,
  customerQuestionnaires,
  libraryVectors,
  recordedReviews,
  wholeRegister,
  publishedAnswers,
  campaigns,
  offboardingDates,
  mergedRecipients,
];
