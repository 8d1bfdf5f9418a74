import { openApiDocument } from '../../../gateway/src/reference/openapi';
import { listOperations } from '../../../gateway/src/reference/operations';

// A generated client names its types after these. Each is the name of an export of the contracts,
// so that export must stay even when no code imports it.
const released = `
  AccessRequest ActiveSignIn AdminEditRequest AdminVendor AdminVendorDetail ApiToken
  AssessmentDetail AssessmentSummary AuditEntry AuthenticatorSetup CompletedAssessment
  Concentration DeclaredFramework DocumentDownload EditRequest EditableQuestionnaire Error
  EvidenceReview Feedback FeedbackAttachment HeatMap ImportPreview ImportReport
  ImportedQuestionnaire InvitationLanding LibraryAnswerDetail LibraryRow Nda NdaAcceptance
  Notification OwnDocument OwnQuestionnaire OwnVendor Partner PortfolioCompany PortfolioInsights
  Prefill Questionnaire ReceivedAccessRequest Review SecondFactorStatus SelfAssessment
  SendingOutcome Session Success Task TeamInvitation TeamMember VendorCard VendorProfile`;

test('the OpenAPI document keeps the name of every released schema', () => {
  const { schemas } = openApiDocument(listOperations(), 'http://attestry.test').components;
  expect(released.match(/\w+/g).filter((name) => !(name in schemas))).toEqual([]);
});
