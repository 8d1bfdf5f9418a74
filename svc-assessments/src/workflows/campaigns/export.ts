import {
  mailingLabels,
  recipientStatusLabels,
  tierLabels,
  type CampaignAnswer,
} from '@attestry/contracts/assessments';
import type { Member } from '@attestry/service-kit';
import type { Table } from '../../base/spreadsheets';
import type { Assessments } from '../../service';
import { boardOf, viewRecipients, type BoardRow } from './board';
import { answersTo, presentAnswer, type CampaignRow } from './store';

export async function tablesOf(
  service: Assessments,
  caller: Member,
  { id, questions }: CampaignRow,
): Promise<[Table, Table]> {
  const { db } = service;
  const rows = (await boardOf(db, id)) as BoardRow[];
  const names = new Map(rows.map((row) => [row.id, row.supplierName]));
  const history = await answersTo(db, [...names.keys()]);

  const answerColumns = [
    { header: 'Note', width: 50 },
    ...questions.map((header) => ({ header, width: 40 })),
    { header: 'Answered (UTC)', width: 18 },
    { header: 'Written by', width: 30 },
    { header: 'Source', width: 22 },
  ];
  const cellsOf = (it: CampaignAnswer | null) => [
    it?.note ?? null,
    ...questions.map((asked) => it?.answers.find((one) => one.question === asked)?.answer ?? null),
    it?.createdAt.slice(0, 16).replace('T', ' ') ?? null,
    it?.author ?? null,
    it && (it.enteredByBuyer ? 'Entered on its behalf' : 'The supplier'),
  ];
  const [supplier, status] = [
    { header: 'Supplier', width: 34 },
    { header: 'Status', width: 14 },
  ];

  return [
    {
      name: 'Suppliers',
      columns: [
        supplier,
        { header: 'Tier', width: 10 },
        status,
        ...answerColumns,
        { header: 'Contact', width: 30 },
        { header: 'Email', width: 28 },
      ],
      rows: (await viewRecipients(service, caller, rows)).map((it) => [
        it.supplierName,
        it.tier && tierLabels[it.tier],
        recipientStatusLabels[it.status],
        ...cellsOf(it.latest),
        it.contactEmail,
        mailingLabels[it.mailing],
      ]),
    },
    {
      name: 'History',
      columns: [supplier, status, ...answerColumns],
      rows: history
        .toReversed()
        .map((row) => [
          names.get(row.recipientId) ?? null,
          recipientStatusLabels[row.status],
          ...cellsOf(presentAnswer(row)),
        ]),
    },
  ];
}
