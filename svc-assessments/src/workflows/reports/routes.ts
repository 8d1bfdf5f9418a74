// One assessment with its review, as a file that can be kept or shown outside this site.
import { hours, inSubprocess, seconds, type Limit } from '@attestry/service-kit';
import { viewEvidence } from '../../assessment/evidence/review';
import { viewAssessment, viewerOf } from '../../assessment/exchange/views';
import { comparisonsFor } from '../../assessment/review/comparisons';
import { loadSubmission } from '../../assessment/review/submission';
import { viewReview } from '../../assessment/review/view';
import { attachment, spreadsheetReply } from '../../base/spreadsheets';
import { questionnaireOf } from '../../questionnaires/definitions/versions';
import type { Assessments } from '../../service';
import { sortable } from './dates';
import { type AssessmentRecord } from './record';
import { siteNameOf } from './site-name';
import { tablesOf } from './tables';
import type { writeReport } from './write-report.worker';

const exportsMade: Limit = {
  name: 'assessment-exports',
  max: 600,
  window: hours(1),
  message: 'Your company has exported a great many assessments.',
};

const write = inSubprocess<typeof writeReport>(
  new URL('./write-report.worker.ts', import.meta.url),
  {
    milliseconds: seconds(25),
    megabytes: 1024,
    refusal: 'The report takes too long to make. Export the workbook instead.',
  },
);

export function reportRoutes(service: Assessments) {
  const { db, limits, route } = service;

  route('GET /api/risk-assessments/:assessmentId/export', async (request) => {
    const { caller, query } = request;
    const { assessment, submission, side } = await loadSubmission(service, request);
    await limits.consume(exportsMade, caller.company.id);

    const viewer = await viewerOf(service, caller, [submission]);
    const { now } = viewer;
    const record: AssessmentRecord = {
      submission: await viewAssessment(db, submission, viewer),
      questionnaire: await questionnaireOf(db, submission),
      review: await viewReview(db, assessment, { caller, side, now }),
      evidenceReview: side === 'requestor' ? await viewEvidence(db, submission, now) : null,
      comparisons: await comparisonsFor(db, submission, side, now),
      siteName: await siteNameOf(service),
      exportedBy: caller.account.email,
      exportedAt: now.toISOString(),
    };

    const supplier = [...submission.targetCompanyName].slice(0, 60).join('');
    const name = `${supplier} assessment ${sortable.day(record.submission.completedAt)}`;
    return query.format === 'pdf'
      ? attachment(`${name}.pdf`, 'application/pdf', await write(record))
      : spreadsheetReply(name, query.format, tablesOf(record));
  });
}
