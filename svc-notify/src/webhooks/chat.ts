// An event as a message for Slack or Teams, in which only our own link is a link.
import { writeDate } from '@attestry/contracts';
import {
  outcomeLabels,
  recipientStatusLabels,
  severityLabels,
} from '@attestry/contracts/assessments';
import {
  webhookEvents,
  type WebhookEventType,
  type WebhookFormat,
} from '@attestry/contracts/notify';

type Data = Record<string, unknown> & { url: string };

const among = (labels: Record<string, string>) => (value: string) => labels[value] ?? value;

/** In the order in which they are shown. */
const facts: [field: string, label: string, write?: (value: string) => string][] = [
  ['title', 'Title'],
  ['titles', 'Documents'],
  ['supplierName', 'Supplier'],
  ['buyerName', 'Customer'],
  ['requesterName', 'Asked by'],
  ['requesterMailDomain', 'Verified mail domain'],
  ['status', 'Answer', among(recipientStatusLabels)],
  ['outcome', 'Decision', among(outcomeLabels)],
  ['grade', 'Grade'],
  ['score', 'Score', (score) => `${score}%`],
  ['failedMustPass', 'Failed must-pass questions'],
  ['severity', 'Severity', among(severityLabels)],
  ['dueDate', 'Due', writeDate],
  ['acceptedUntil', 'Accepted until', writeDate],
  ['currentUntil', 'Current until', writeDate],
];

/**
 * The text goes only into fields that take no markup. Chat programs may still turn a bare address
 * into a link, so an invisible word joiner follows each character that a link or a mention needs.
 */
const inert = (text: string) =>
  Array.from(text.replace(/\s+/g, ' '))
    .slice(0, 250)
    .join('')
    .replace(/[<@#&{\]]|[.:](?=\S)/g, '$&\u2060');

function linesOf(data: Data) {
  const own = { requestor: 'buyerName', target: 'supplierName' }[String(data.side)];
  return facts.flatMap(([field, label, write = inert]) => {
    const value = data[field] as string | number | string[] | null | undefined;
    if (field === own || value == null || value === '' || (field === 'failedMustPass' && !value))
      return [];
    return `${label}: ${write([value].flat().join(', '))}`;
  });
}

const open = 'Open in Attestry';

const slackMessage = (heading: string, lines: string[], url: string) => ({
  // For notifications. Slack reads it as markup, so it has only our own words.
  text: heading,
  blocks: [
    { type: 'section', text: { type: 'mrkdwn', text: `*${heading}*` } },
    ...(lines.length > 0
      ? [{ type: 'section', text: { type: 'plain_text', text: lines.join('\n'), emoji: false } }]
      : []),
    {
      type: 'section',
      text: { type: 'mrkdwn', text: `<${url.replaceAll('&', '&amp;')}|${open}>` },
    },
  ],
});

const teamsMessage = (heading: string, lines: string[], url: string) => ({
  type: 'message',
  attachments: [
    {
      contentType: 'application/vnd.microsoft.card.adaptive',
      content: {
        type: 'AdaptiveCard',
        version: '1.2',
        body: [
          { type: 'TextBlock', text: heading, weight: 'Bolder', wrap: true },
          // Unlike a TextBlock or a FactSet, a TextRun takes no Markdown.
          ...lines.map((text) => ({
            type: 'RichTextBlock',
            spacing: 'Small',
            inlines: [{ type: 'TextRun', text }],
          })),
        ],
        actions: [{ type: 'Action.OpenUrl', title: open, url }],
      },
    },
  ],
});

export function bodyIn(format: WebhookFormat, payload: string): string {
  if (format === 'json') return payload;
  const { type, data } = JSON.parse(payload) as { type: WebhookEventType; data: Data };
  const write = format === 'slack' ? slackMessage : teamsMessage;
  return JSON.stringify(write(webhookEvents[type].summary, linesOf(data), data.url));
}
