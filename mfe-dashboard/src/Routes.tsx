import { NotFoundPage } from '@attestry/ui';
import { lazy } from 'react';
import { Route, Switch } from 'wouter';
import { Frame } from './frame/Frame';
import { OwnDashboard } from './frame/OwnDashboard';
import { RequireCompany } from './frame/RequireCompany';
import { useFreshPanes } from './frame/useFreshPanes';

const AssessmentsPage = lazy(
  () =>
    import(
      /* webpackChunkName: "page-risk-assessment" */ './risk-assessments/list/AssessmentsPage'
    ),
);
const CreatePage = lazy(() => import('./risk-assessments/create/CreatePage'));
const AssessmentPage = lazy(() => import('./risk-assessments/AssessmentPage'));
const InvitationPage = lazy(
  () =>
    import(
      /* webpackChunkName: "page-assessment" */ './risk-assessments/invitation/InvitationPage'
    ),
);
const HomePage = lazy(() => import(/* webpackChunkName: "page-dashboard" */ './home/HomePage'));
const RiskPage = lazy(() => import('./risk/RiskPage'));
const ProfilePage = lazy(() => import('./profile/ProfilePage'));
const CompleteProfilePage = lazy(() => import('./complete-profile/CompleteProfilePage'));
const DocumentsPage = lazy(() => import('./documents/DocumentsPage'));
const EvidencePage = lazy(() => import('./evidence/EvidencePage'));
const LibraryPage = lazy(() => import('./library/LibraryPage'));
const LibraryAnswerPage = lazy(() => import('./library/LibraryAnswerPage'));
const PartnersPage = lazy(() => import('./partners/PartnersPage'));
const TeamPage = lazy(() => import('./team/TeamPage'));
const ApiTokensPage = lazy(() => import('./api-tokens/ApiTokensPage'));
const AuditLogPage = lazy(() => import('./audit-log/AuditLogPage'));
const DataPage = lazy(() => import('./privacy/DataPage'));
const SettingsPage = lazy(() => import('./settings/SettingsPage'));
const PortfolioPage = lazy(() => import('./portfolio/PortfolioPage'));
const ImportSuppliersPage = lazy(() => import('./portfolio/import/ImportPage'));
const SupplierPage = lazy(() => import('./portfolio/SupplierPage'));
const QuestionnairesPage = lazy(() => import('./questionnaires/list/QuestionnairesPage'));
const ImportQuestionnairePage = lazy(() => import('./questionnaires/import/ImportPage'));
const QuestionnaireEditorPage = lazy(() => import('./questionnaires/editor/EditorPage'));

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
      <Route path="/dashboard/:uniqueId/library" component={LibraryPage} />
      <Route path="/dashboard/:uniqueId/library/:libraryAnswerId" component={LibraryAnswerPage} />
      <Route path="/dashboard/:uniqueId/partners" component={PartnersPage} />
      <Route path="/dashboard/:uniqueId/team" component={TeamPage} />
      <Route path="/dashboard/:uniqueId/api-tokens" component={ApiTokensPage} />
      <Route path="/dashboard/:uniqueId/audit-log" component={AuditLogPage} />
      <Route path="/dashboard/:uniqueId/data" component={DataPage} />
      <Route path="/dashboard/:uniqueId/settings" component={SettingsPage} />
      <Route path="/dashboard/:uniqueId/portfolio" component={PortfolioPage} />
      <Route path="/dashboard/:uniqueId/portfolio/import" component={ImportSuppliersPage} />
      <Route path="/dashboard/:uniqueId/portfolio/:supplierId" component={SupplierPage} />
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
