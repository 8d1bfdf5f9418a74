// A dated PDF about all of a buyer's suppliers, for a board or an auditor.
import { addDays, isStillToCome, utcDate } from '@attestry/contracts';
import { hours, inSubprocess, invalidField, seconds, type Limit } from '@attestry/service-kit';
import { attachment } from '../../../base/spreadsheets';
import type { Assessments } from '../../../service';
import { programmeFacts } from './facts';
import type { writeProgrammeReport } from './write-programme-report.worker';

const reportsMade: Limit = {
  name: 'programme-reports',
  max: 120,
  window: hours(1),
  message: 'Your company has exported a great many reports.',
};

const write = inSubprocess<typeof writeProgrammeReport>(
  new URL('./write-programme-report.worker.ts', import.meta.url),
  {
    milliseconds: seconds(25),
    megabytes: 1024,
    refusal: 'The report takes too long to make. Try again, or choose a later date.',
  },
);

export function programmeReportRoute(service: Assessments) {
  service.route('GET /api/suppliers/report', async ({ caller, query }) => {
    const now = service.clock.now();
    const since = query.since ?? addDays(utcDate(now), -90);
    if (isStillToCome(since, now)) throw invalidField('since', 'Date cannot be in the future');
    await service.limits.consume(reportsMade, caller.company.id);

    const facts = await programmeFacts(service, caller, since);
    return attachment(`Programme report ${facts.date}.pdf`, 'application/pdf', await write(facts));
  });
}
