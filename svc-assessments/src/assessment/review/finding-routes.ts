// A finding is something that a buyer wants mended, followed until it is resolved or accepted as a
// risk.
import { hasEnded } from '@attestry/contracts';
import type { FindingAction, MessageKind } from '@attestry/contracts/assessments';
import { invalidField, notFound, type Member } from '@attestry/service-kit';
import { awaitCopies, isCitable, type DocumentCopy } from '../../base/document-copies';
import type { Assessments } from '../../service';
import { describeEdits } from '../findings/edits';
import { authoriseFinding } from '../findings/policy';
import { findingNotice } from '../findings/presenter';
import { raiseFinding } from '../findings/raise';
import { findFinding, updateFinding, type FindingRow } from '../findings/store';
import { requireNotPast } from '../lifecycle/deadlines';
import { authoriseReview } from './policy';
import { askedQuestionFinder, requireMayWrite, takeReviewStep, type ReviewStep } from './steps';
import { insertMessage, type Attachment, type NewMessage } from './store';

interface FindingStep extends ReviewStep {
  finding: FindingRow;
}

const record = (step: FindingStep, kind: MessageKind, details: Partial<NewMessage>) =>
  insertMessage(step.trx, {
    ...details,
    kind,
    assessmentId: step.assessment.id,
    findingId: step.finding.id,
    side: step.side,
    author: step.author,
    createdAt: step.now,
  });

const change = ({ trx, finding, now }: FindingStep, changes: Partial<FindingRow>) =>
  updateFinding(trx, finding, changes, now);

/** The supplier's own documents, as they are now. Like evidence, they are the buyer's for good. */
function attachable({ side, assessment }: FindingStep, ids: string[], copies: DocumentCopy[]) {
  return [...new Set(ids)].map((id): Attachment => {
    const copy = copies.find((one) => one.id === id);
    if (side !== 'target')
      throw invalidField('documentIds', 'Only the supplier attaches documents');
    if (!copy || !isCitable(copy, assessment.targetVendorId, assessment.id)) {
      throw invalidField('documentIds', "That document is not among your company's documents");
    }
    return { id, title: copy.title, fileName: copy.fileName };
  });
}

export function findingRoutes(service: Assessments) {
  const { db, emit, route } = service;

  async function handle(
    { params, caller }: { params: { findingId: string }; caller: Member },
    action: FindingAction,
    take: (step: FindingStep) => Promise<unknown>,
  ) {
    const found = await findFinding(db, params.findingId);
    if (!found) throw notFound('Finding');

    return takeReviewStep(service, { params: found, caller }, async (step) => {
      const finding = (await findFinding(step.trx, found.id)) ?? found;
      authoriseFinding(action, finding.status, step.side);
      await take({ ...step, finding });
    });
  }

  async function move(step: FindingStep, kind: 'resolved' | 'reopened', message: string | null) {
    const status = kind === 'resolved' ? 'resolved' : 'open';
    const moved = await change(step, { status, acceptedUntil: null });
    await record(step, kind, { text: message ?? '' });
    await emit(step.trx, `finding.${kind}`, { ...findingNotice(step, moved), message });
  }

  route('POST /api/risk-assessments/:assessmentId/findings', (request) =>
    takeReviewStep(service, request, async (step) => {
      const { trx, assessment, side, author, now } = step;
      const { questionId, dueDate } = request.body;
      authoriseReview('raise_finding', assessment, side);
      requireNotPast(dueDate, now);
      if (questionId) (await askedQuestionFinder(step, 'questionId'))(questionId);

      const { id } = await request.createOnce(trx, () =>
        raiseFinding(emit, step, { ...request.body, raisedBy: author }),
      );
      request.audit({ targetId: id });
    }),
  );

  route('PATCH /api/findings/:findingId', (request) =>
    handle(request, 'edit', async (step) => {
      const { dueDate, questionId } = request.body;
      if (dueDate && dueDate !== step.finding.dueDate) requireNotPast(dueDate, step.now);
      if (questionId && questionId !== step.finding.questionId) {
        (await askedQuestionFinder(step, 'questionId'))(questionId);
      }

      const message = describeEdits(step.finding, request.body);
      if (!message) return;
      const edited = await change(step, request.body);
      await record(step, 'edited', { text: message });
      await emit(step.trx, 'finding.edited', { ...findingNotice(step, edited), message });
    }),
  );

  route('POST /api/findings/:findingId/messages', async (request) => {
    const { text, internal, documentIds } = request.body;
    const copies = await awaitCopies(db, [...new Set(documentIds)]);

    return handle(request, 'reply', async (step) => {
      const { trx, finding, side } = step;
      requireMayWrite(step, request.body);
      const documents = attachable(step, documentIds, copies);

      await request.createOnce(trx, async () => {
        if (side === 'target' && finding.status === 'open')
          await change(step, { status: 'answered' });
        if (!internal) {
          const notice = findingNotice(step, finding);
          await emit(trx, 'finding.commented', { ...notice, from: side, message: text });
        }
        return record(step, 'comment', { text, internal, documents });
      });
    });
  });

  route('POST /api/findings/:findingId/resolve', (request) =>
    handle(request, 'resolve', (step) => move(step, 'resolved', request.body.text ?? null)),
  );

  route('POST /api/findings/:findingId/reopen', (request) =>
    handle(request, 'reopen', (step) => move(step, 'reopened', request.body.text ?? null)),
  );

  route('POST /api/findings/:findingId/accept', (request) =>
    handle(request, 'accept', async (step) => {
      const { reason, until: acceptedUntil } = request.body;
      if (hasEnded(acceptedUntil, step.now)) {
        throw invalidField('until', 'Expiry date must be today or later');
      }
      await request.createOnce(step.trx, async () => {
        const accepted = await change(step, { status: 'accepted', acceptedUntil });
        await emit(step.trx, 'finding.accepted', {
          ...findingNotice(step, accepted),
          acceptedUntil,
        });
        return record(step, 'accepted', { text: reason, internal: true, acceptedUntil });
      });
    }),
  );
}
