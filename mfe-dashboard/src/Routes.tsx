import { NotFoundPage } from '@attestry/ui';
import { lazy } from 'react';
import { Route, Switch } from 'wouter';
import { Frame } from './frame/Frame';
import { OwnDashboard } from './frame/OwnDashboard';
import { RequireCompany } from './frame/RequireCompany';
import { useFreshPanes } from './frame/useFreshPanes';

const AssessmentsPage = lazy(
  () => import(/* webpackChunkName: "page-risk-assessment" */ './assessments/list/AssessmentsPage'),
);
const CreatePage = lazy(() => import('./buying/new-assessment/CreatePage'));
const AssessmentPage = lazy(
  () => import(/* webpackChunkName: "page-risk-assessment-one" */ './assessments/AssessmentPage'),
);
const InvitationPage = lazy(
  () => import(/* webpackChunkName: "page-assessment" */ './invitation/InvitationPage'),
);
const HomePage = lazy(() => import(/* webpackChunkName: "page-dashboard" */ './home/HomePage'));
const RiskPage = lazy(
  () => import(/* webpackChunkName: "page-dashboard-risk" */ './risk/RiskPage'),
);
const ProfilePage = lazy(
  () => import(/* webpackChunkName: "page-dashboard-profile" */ './supplying/profile/ProfilePage'),
);
const CompleteProfilePage = lazy(() => import('./supplying/complete-profile/CompleteProfilePage'));
const DocumentsPage = lazy(
  () =>
    import(
      /* webpackChunkName: "page-dashboard-documents" */ './supplying/documents/DocumentsPage'
    ),
);
const EvidencePage = lazy(
  () =>
    import(/* webpackChunkName: "page-dashboard-evidence" */ './supplying/evidence/EvidencePage'),
);
const AnswerLibraryPage = lazy(
  () =>
    import(
      /* webpackChunkName: "page-dashboard-library" */ './supplying/answer-library/AnswerLibraryPage'
    ),
);
const LibraryImportPage = lazy(() => import('./supplying/answer-library/import/LibraryImportPage'));
const LibraryAnswerPage = lazy(() => import('./supplying/answer-library/LibraryAnswerPage'));
const CustomerListPage = lazy(
  () =>
    import(
      /* webpackChunkName: "page-dashboard-customer-questionnaires" */ './supplying/customer-questionnaires/ListPage'
    ),
);
const CustomerUploadPage = lazy(() => import('./supplying/customer-questionnaires/UploadPage'));
const CustomerAnswerPage = lazy(
  () =>
    import(
      /* webpackChunkName: "page-dashboard-customer-questionnaires-one" */ './supplying/customer-questionnaires/AnswerPage'
    ),
);
const PartnersPage = lazy(() => import('./supplying/partners/PartnersPage'));
const TrustPage = lazy(() => import('./supplying/trust-page/TrustPage'));
const TeamPage = lazy(
  () => import(/* webpackChunkName: "page-dashboard-team" */ './account/team/TeamPage'),
);
const ApiTokensPage = lazy(() => import('./account/api-tokens/ApiTokensPage'));
const WebhooksPage = lazy(() => import('./account/webhooks/WebhooksPage'));
const SignOnPage = lazy(() => import('./account/sign-on/SignOnPage'));
const AuditLogPage = lazy(() => import('./account/audit-log/AuditLogPage'));
const DataPage = lazy(() => import('./account/privacy/DataPage'));
const SettingsPage = lazy(() => import('./account/settings/SettingsPage'));
const PortfolioPage = lazy(
  () => import(/* webpackChunkName: "page-dashboard-portfolio" */ './buying/PortfolioPage'),
);
const ImportSuppliersPage = lazy(() => import('./buying/supplier-import/ImportPage'));
const SupplierPage = lazy(
  () =>
    import(
      /* webpackChunkName: "page-dashboard-portfolio-one" */ './buying/supplier-page/SupplierPage'
    ),
);
const RecordReviewPage = lazy(() => import('./buying/record-review/RecordPage'));
const CampaignsPage = lazy(
  () =>
    import(/* webpackChunkName: "page-dashboard-campaigns" */ './buying/campaigns/CampaignsPage'),
);
const NewCampaignPage = lazy(() => import('./buying/campaigns/NewCampaignPage'));
const CampaignBoardPage = lazy(
  () =>
    import(
      /* webpackChunkName: "page-dashboard-campaigns-one" */ './buying/campaigns/board/BoardPage'
    ),
);
const CampaignRequestPage = lazy(
  () => import(/* webpackChunkName: "page-campaign" */ './invitation/campaign/RequestPage'),
);
const QuestionnairesPage = lazy(
  () =>
    import(
      /* webpackChunkName: "page-dashboard-questionnaires" */ './buying/questionnaires/list/QuestionnairesPage'
    ),
);
const ImportQuestionnairePage = lazy(() => import('./buying/questionnaires/import/ImportPage'));
const QuestionnaireEditorPage = lazy(() => import('./buying/questionnaires/editor/EditorPage'));

/** The panes under `/dashboard/:uniqueId`. By now that id is the caller's own company's. */
function DashboardPanes() {
  return (
    <Switch>
      <Route path="/dashboard/:uniqueId" component={HomePage} />
      <Route path="/dashboard/:uniqueId/risk" component={RiskPage} />
      <Route path="/dashboard/:uniqueId/profile" component={ProfilePage} />
      <Route path="/dashboard/:uniqueId/complete-profile" component={CompleteProfilePage} />
      <Route path="/dashboard/:uniqueId/documents" component={DocumentsPage} />
      <Route path="/dashboard/:uniqueId/evidence" component={EvidencePage} />
      <Route path="/dashboard/:uniqueId/library" component={AnswerLibraryPage} />
      <Route path="/dashboard/:uniqueId/library/import" component={LibraryImportPage} />
      <Route path="/dashboard/:uniqueId/library/:libraryAnswerId" component={LibraryAnswerPage} />
      <Route path="/dashboard/:uniqueId/customer-questionnaires" component={CustomerListPage} />
      <Route
        path="/dashboard/:uniqueId/customer-questionnaires/new"
        component={CustomerUploadPage}
      />
      <Route
        path="/dashboard/:uniqueId/customer-questionnaires/:id"
        component={CustomerAnswerPage}
      />
      <Route path="/dashboard/:uniqueId/partners" component={PartnersPage} />
      <Route path="/dashboard/:uniqueId/trust-page" component={TrustPage} />
      <Route path="/dashboard/:uniqueId/team" component={TeamPage} />
      <Route path="/dashboard/:uniqueId/api-tokens" component={ApiTokensPage} />
      <Route path="/dashboard/:uniqueId/webhooks/:webhookId?" component={WebhooksPage} />
      <Route path="/dashboard/:uniqueId/sign-on" component={SignOnPage} />
      <Route path="/dashboard/:uniqueId/audit-log" component={AuditLogPage} />
      <Route path="/dashboard/:uniqueId/data" component={DataPage} />
      <Route path="/dashboard/:uniqueId/settings" component={SettingsPage} />
      <Route path="/dashboard/:uniqueId/portfolio" component={PortfolioPage} />
      <Route path="/dashboard/:uniqueId/portfolio/import" component={ImportSuppliersPage} />
      <Route path="/dashboard/:uniqueId/portfolio/:supplierId" component={SupplierPage} />
      <Route
        path="/dashboard/:uniqueId/portfolio/:supplierId/record"
        component={RecordReviewPage}
      />
      <Route path="/dashboard/:uniqueId/campaigns" component={CampaignsPage} />
      <Route path="/dashboard/:uniqueId/campaigns/new" component={NewCampaignPage} />
      <Route path="/dashboard/:uniqueId/campaigns/:campaignId" component={CampaignBoardPage} />
      <Route path="/dashboard/:uniqueId/questionnaires" component={QuestionnairesPage} />
      <Route
        path="/dashboard/:uniqueId/questionnaires/import"
        component={ImportQuestionnairePage}
      />
      <Route
        path="/dashboard/:uniqueId/questionnaires/:questionnaireId"
        component={QuestionnaireEditorPage}
      />
      <Route component={NotFoundPage} />
    </Switch>
  );
}

export function Routes() {
  useFreshPanes();

  return (
    <Switch>
      <Route path="/assessment/:token" component={InvitationPage} />
      <Route path="/campaign/:requestId" component={CampaignRequestPage} />
      <Route>
        <RequireCompany>
          <Frame>
            <Switch>
              <Route path="/dashboard/*?">
                <OwnDashboard>
                  <DashboardPanes />
                </OwnDashboard>
              </Route>
              <Route path="/risk-assessment" component={AssessmentsPage} />
              <Route path="/risk-assessment/new" component={CreatePage} />
              <Route path="/risk-assessment/:id" component={AssessmentPage} />
              <Route component={NotFoundPage} />
            </Switch>
          </Frame>
        </RequireCompany>
      </Route>
    </Switch>
  );
}
