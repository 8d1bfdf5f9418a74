import {
  askedDomains,
  campaignFindingsId,
  conclusionId,
  optionsByValue,
  type Questionnaire,
} from '@attestry/contracts/assessments';
import type { AnswerWords } from '../scales/measures';
import { controlsGrades, controlsRisk, maturityGrades, maturityRisk } from '../scales/scales';
import { accessControls } from './standard/access-controls';
import { backupRecovery } from './standard/backup-recovery';
import { dataHandling } from './standard/data-handling';
import { equallyWeighted } from './standard/domain';
import { encryption } from './standard/encryption';
import { governance } from './standard/governance';
import { incidentResponse } from './standard/incident-response';
import { networkSecurity } from './standard/network-security';
import { people } from './standard/people';
import { secureDevelopment } from './standard/secure-development';
import { supplierManagement } from './standard/supplier-management';
import { vulnerabilityManagement } from './standard/vulnerability-management';

const options = Object.values(optionsByValue);

export const securityProfile: Questionnaire = {
  id: 'security_profile',
  version: 1,
  name: 'Security Profile',
  scale: {
    name: 'Maturity',
    explanation:
      'The average of the points of all answers: Yes 100, Mostly 75, Partially 50, No 0. ' +
      'A control that is partly in place earns part of the credit. The answers are self-assessed.',
    grades: maturityGrades,
    riskLevels: maturityRisk,
  },
  options,
  domains: [
    accessControls,
    dataHandling,
    incidentResponse,
    backupRecovery,
    networkSecurity,
    encryption,
  ].map(equallyWeighted),
};

export const securityAssessment: Questionnaire = {
  id: 'security_assessment',
  version: 1,
  name: 'Security Assessment',
  scale: {
    name: 'Controls in place',
    explanation:
      'The share of questions answered Yes. Mostly and Partially earn nothing here, and count ' +
      'towards the maturity score beside it. Questions answered N/A are left out of both.',
    grades: controlsGrades,
    riskLevels: controlsRisk,
  },
  options,
  domains: [
    ...securityProfile.domains,
    ...[governance, people, vulnerabilityManagement, secureDevelopment, supplierManagement].map(
      equallyWeighted,
    ),
  ],
};

/** For a recorded review that has a verdict and no answers. It cannot be sent. */
export const conclusion: Questionnaire = {
  ...securityAssessment,
  id: conclusionId,
  name: 'Conclusion only',
  scale: { ...securityAssessment.scale, explanation: 'The score is as its reviewer entered it.' },
  domains: [],
};

/** For the findings that are raised from a campaign. It cannot be sent either. */
export const campaignFindings: Questionnaire = {
  ...conclusion,
  id: campaignFindingsId,
  name: 'Findings of a campaign',
};

/** Oldest first. A version stays here for good, since results name it. */
const published = [securityProfile, securityAssessment, conclusion, campaignFindings];

export const findQuestionnaire = (id: string, version?: number) =>
  published.findLast((one) => one.id === id && (version === undefined || one.version === version));

/** With only the questions that these answers call for. */
export const askedOf = (questionnaire: Questionnaire, sheet: AnswerWords): Questionnaire => ({
  ...questionnaire,
  domains: askedDomains(questionnaire.domains, (id) => sheet.get(id)),
});

export const questionsOf = ({ domains }: Pick<Questionnaire, 'domains'>) =>
  domains.flatMap(({ id, questions }) =>
    questions.map((question) => ({ ...question, domainId: id })),
  );
