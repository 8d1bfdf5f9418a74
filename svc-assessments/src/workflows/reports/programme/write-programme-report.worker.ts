import { writeDate } from '@attestry/contracts';
import { serveTask } from '@attestry/service-kit/worker';
import { Pages } from '../pdf/pages';
import type { ProgrammeFacts } from './facts';
import { sections } from './sections';

export function writeProgrammeReport(facts: ProgrammeFacts): Promise<Buffer> {
  const { companyName, date, exportedAt } = facts;
  const pages = new Pages({
    Title: `Supplier risk programme: ${companyName}`,
    Author: companyName,
    CreationDate: new Date(exportedAt),
  });
  for (const write of sections) write(pages, facts);
  return pages.finish(`Confidential · ${writeDate(date)} · ${companyName}`);
}

serveTask(writeProgrammeReport);
