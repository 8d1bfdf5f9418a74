// Saving answers is the busiest write, so it reads once and builds its reply from what it wrote.
import type { AnswerChange } from '../../questionnaires/answers/changes';
import { askedAnswers, citedIds } from '../../questionnaires/answers/sheet';
import type { Assessments } from '../../service';
import { documentsOf } from '../answering/documents';
import { saveAnswers, type Sitting } from '../answering/sitting';
import { isUnsettledSql } from '../findings/sql';
import type { Step } from '../lifecycle/step';
import { savedAnswersSql, type SavedAnswer } from '../revisions/store';
import { underLock, type StepRequest } from './steps';
import { presentDetail } from './views';

interface Draft {
  saved: SavedAnswer[];
  openFindings: number;
  hasAttachments: boolean;
}

const alsoSql = `${savedAnswersSql} as saved,
  (select count(*) from findings
    where findings.assessment_id = assessments.id and ${isUnsettledSql('findings')}) as open_findings,
  exists (select from documents
    where vendor_id = target_vendor_id and documents.assessment_id = assessments.id) as has_attachments`;

/** What only the buyer is shown. */
const buyersOwn = { invitations: [], supplierName: null, uncounted: false };

export const saveProgress = (
  service: Assessments,
  request: StepRequest,
  sitting: Pick<Sitting, 'questionnaire' | 'accountId' | 'seen' | 'protectOwn'>,
  changes: AnswerChange[],
) =>
  underLock(
    service,
    request,
    { action: 'answer', alsoSql },
    async (step: Step & { assessment: Draft }) => {
      const { trx, companies, now } = step;
      const { questionnaire } = sitting;
      const { saved, openFindings, hasAttachments } = step.assessment;
      const { answers, progress } = await saveAnswers({ ...step, ...sitting, saved }, changes);

      const assessment = { ...step.assessment, ...progress };
      const asked = askedAnswers(questionnaire, answers);
      const hasDocuments = hasAttachments || citedIds(asked).length > 0;
      return presentDetail(
        assessment,
        { caller: request.caller, companies, now },
        { ...buyersOwn, questionnaire, answers, openFindings },
        hasDocuments ? await documentsOf(trx, assessment, asked) : [],
      );
    },
  );
