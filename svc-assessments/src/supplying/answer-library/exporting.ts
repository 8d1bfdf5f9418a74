import { utcDate } from '@attestry/contracts';
import { inWords, type LibrarySource } from '@attestry/contracts/assessments';
import { membersOf } from '../../base/companies';
import { spreadsheetReply, type Table } from '../../base/spreadsheets';
import type { Assessments } from '../../service';
import { presenterFor } from './presenter';
import { libraryOf, type Entry } from './store';

// The import knows the first three by their headers.
const columns: Table['columns'] = [
  { header: 'Question', width: 60 },
  { header: 'Answer', width: 30 },
  { header: 'Comment', width: 50 },
  { header: 'Written for', width: 20 },
  { header: 'Other wordings', width: 50 },
  { header: 'Tags', width: 20 },
  { header: 'Owner', width: 28 },
  { header: 'Review by', width: 12 },
  { header: 'Documents', width: 30 },
  { header: 'Source', width: 24 },
  { header: 'Date', width: 12 },
];

const sources: Record<LibrarySource, string> = {
  profile: 'Profile',
  assessment: 'Assessment',
  library: 'Library',
  file: 'File',
};

export function exportRoutes(service: Assessments) {
  const { db, clock, route } = service;

  route('GET /api/answer-library/export', async ({ caller, query }) => {
    const vendorId = caller.company.id;
    const entries = await libraryOf(db, vendorId).orderBy(['question', 'id']).select<Entry[]>('*');
    const { present } = await presenterFor(service, vendorId, entries);
    const members = entries.some(({ ownerId }) => ownerId)
      ? await membersOf(service.call, vendorId)
      : [];

    const rows = entries
      .map(present)
      .map((answer) => [
        answer.question,
        inWords(answer),
        answer.comment,
        [...new Set([answer.textFor, answer.commentFor])].filter(Boolean).join('\n'),
        answer.wordings.join('\n'),
        answer.tags.join(', '),
        members.find(({ accountId }) => accountId === answer.ownerId)?.email ?? null,
        answer.reviewOn,
        answer.evidence.map(({ title }) => title).join('\n'),
        [sources[answer.source], answer.customer].filter(Boolean).join(': '),
        answer.answeredAt.slice(0, 10),
      ]);
    const name = `answer-library-${utcDate(clock.now())}`;
    return spreadsheetReply(name, query.format, [{ name: 'Answers', columns, rows }]);
  });
}
