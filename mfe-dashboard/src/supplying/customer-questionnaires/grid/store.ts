import type {
  CustomerAnswer,
  CustomerQuestion,
  CustomerQuestionnaire,
  CustomerQuestionnaireSummary,
} from '@attestry/contracts/assessments';
import { api, ApiError, errorMessage, hasStatus } from '@attestry/ui';
import { createStore } from 'zustand';
import { rivalIn, type Rival } from '../../../answers/clash';

const typingPauseMs = 700;

type Parts = Pick<CustomerQuestion, 'answer' | 'comment'>;

/** Only what this tab changed, so that a stale tab leaves the other parts alone. */
export type Edit = Partial<Parts> &
  Pick<CustomerAnswer, 'documentIds' | 'seenVersion' | 'seen' | 'libraryAnswerId'>;

/** Of these values, the ones for the parts that an edit changes. */
const changedBy = (edit: Edit = {}, values: Edit['seen'] = {}) => ({
  ...(edit.answer !== undefined && { answer: values.answer }),
  ...(edit.comment !== undefined && { comment: values.comment }),
});

/** A candidate that has just been taken. */
export interface Taking {
  /** What it replaced. A draft cannot be put back, but stays among the candidates. */
  before: Parts | undefined;
  /** Its answer, where that was not carried over. */
  unmatched: string | null;
  reversed: boolean;
}

export interface GridState {
  summary: CustomerQuestionnaireSummary;
  /** As the server has them, in order. */
  questions: Map<number, CustomerQuestion>;
  unsaved: Map<number, Edit>;
  /** An edit that the server refused waits until it is changed or settled. */
  refused: Map<number, { message: string; rival?: Rival }>;
  takings: Map<number, Taking>;
  /** Why saving has stopped for now. */
  trouble?: string;
}

/** As it will be once its edit is saved. */
export function withEdit(question: CustomerQuestion, edit: Edit | undefined): CustomerQuestion {
  if (!edit) return question;
  const { answer, comment, documentIds = question.documentIds } = { ...question, ...edit };
  return {
    ...question,
    answer,
    comment,
    documentIds,
    state: answer?.trim() ? 'done' : 'unanswered',
  };
}

const without = <Value>(map: Map<number, Value>, ids: number[]) =>
  new Map([...map].filter(([id]) => !ids.includes(id)));

const troubleOf = (error: unknown) =>
  hasStatus(error, 404)
    ? 'This file has been deleted, so nothing more can be saved. Copy what you need before you leave.'
    : `${errorMessage(error)} Your answers stay on this page, and saving is tried again.`;

/** The answers on screen. They are saved one request at a time, and colleagues' are fetched in between. */
export function createGridStore({ questions, ...summary }: CustomerQuestionnaire) {
  const params = { customerQuestionnaireId: summary.id };
  const state = createStore<GridState>(() => ({
    summary,
    questions: new Map(questions.map((question) => [question.id, question])),
    unsaved: new Map(),
    refused: new Map(),
    takings: new Map(),
  }));
  /** Every change up to this version has been seen. */
  let known = summary.version;
  /** A save that may have arrived. It goes first again, or it would pass for another tab's. */
  let inDoubt: [number, Edit][] | undefined;
  let saving: Promise<boolean> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function accept({
    questions: changed = [],
    ...reply
  }: CustomerQuestionnaireSummary & Partial<CustomerQuestionnaire>) {
    if (reply.version === known + 1) known = reply.version;
    state.setState((before) => {
      const newer = changed.filter(
        ({ id, version }) => version > (before.questions.get(id)?.version ?? 0),
      );
      return {
        summary: reply.version >= before.summary.version ? reply : before.summary,
        questions:
          newer.length === 0
            ? before.questions
            : new Map([...before.questions, ...newer.map((one) => [one.id, one] as const)]),
      };
    });
  }

  async function catchUp() {
    const reply = await api('GET /api/customer-questionnaires/:customerQuestionnaireId', {
      params,
      query: { after: known },
    });
    // Undoing a taking would now replace what was written elsewhere.
    const { questions: held, takings } = state.getState();
    const rewritten = reply.questions
      .filter(
        ({ id, answer, comment }) =>
          answer !== held.get(id)?.answer || comment !== held.get(id)?.comment,
      )
      .map(({ id }) => id);
    if (rewritten.some((id) => takings.has(id)))
      state.setState({ takings: without(takings, rewritten) });
    accept(reply);
    known = Math.max(known, reply.version);
  }

  /** The library may have been filled or corrected since the file was uploaded. */
  const redraft = () =>
    api('POST /api/customer-questionnaires/:customerQuestionnaireId/drafts', {
      params,
      body: {},
    }).then(accept);

  function noteRefusal(error: unknown) {
    const named = Object.entries(error instanceof ApiError ? error.fields : {}).flatMap(
      ([field, message]) => {
        const id = Number(/^answers\.(\d+)$/.exec(field)?.[1]);
        return state.getState().unsaved.has(id)
          ? [[id, { message, rival: rivalIn(error) }] as const]
          : [];
      },
    );
    state.setState(({ refused }) => ({ refused: new Map([...refused, ...named]) }));
    return named.length > 0;
  }

  const sendable = () =>
    inDoubt ?? [...state.getState().unsaved].filter(([id]) => !state.getState().refused.has(id));

  /** What was typed meanwhile stays unsaved, and now replaces what this save has stored. */
  function noteSaved(sent: Map<number, Edit>, stored: CustomerQuestion[]) {
    const unsaved = new Map(state.getState().unsaved);
    for (const [id, edit] of sent) {
      const latest = unsaved.get(id);
      if (!latest || latest === edit) unsaved.delete(id);
      else {
        const saved = stored.find((question) => question.id === id);
        unsaved.set(id, { ...latest, seen: { ...latest.seen, ...changedBy(edit, saved) } });
      }
    }
    state.setState({ unsaved });
  }

  async function saveAll() {
    for (let sent = sendable(); sent.length > 0; sent = sendable()) {
      inDoubt = undefined;
      try {
        const answers = sent.map(([questionId, edit]) => ({ questionId, ...edit }));
        const reply = await api(
          'PATCH /api/customer-questionnaires/:customerQuestionnaireId/answers',
          {
            params,
            body: { answers },
          },
        );
        accept(reply);
        noteSaved(new Map(sent), reply.questions);
      } catch (error) {
        if (!(error instanceof ApiError) || error.status > 500) inDoubt = sent;
        if (hasStatus(error, 409)) await catchUp().catch(() => {});
        if (noteRefusal(error)) continue;
        state.setState({ trouble: troubleOf(error) });
        return false;
      }
    }
    state.setState({ trouble: undefined });
    return state.getState().unsaved.size === 0;
  }

  /** Resolves to whether everything is saved. */
  function flush() {
    clearTimeout(timer);
    saving ??= saveAll().finally(() => (saving = undefined));
    return saving;
  }

  /** Changes some questions. With no changes, it confirms them as they stand. */
  function edit(ids: number[], changes: Edit = {}, { isTyping = false } = {}) {
    state.setState((before) => {
      const unsaved = new Map(before.unsaved);
      for (const id of ids) {
        const { answer, comment, version } = before.questions.get(id) ?? {};
        const earlier = unsaved.get(id);
        const next = { seenVersion: version, ...earlier, ...changes };
        // A part that this tab has changed hides whatever has been saved there since.
        const seen = { answer, comment, ...changedBy(earlier, changes.seen ?? earlier?.seen) };
        const isConfirming = next.answer === undefined && next.comment === undefined;
        unsaved.set(id, isConfirming ? next : { ...next, seen });
      }
      return {
        unsaved,
        refused: without(before.refused, ids),
        takings: without(before.takings, ids),
      };
    });
    clearTimeout(timer);
    timer = setTimeout(() => void flush(), isTyping ? typingPauseMs : 0);
  }

  /** Trying one candidate after another can be undone in one step. */
  function take(id: number, changes: Edit, marks: Omit<Taking, 'before'>) {
    const { answer = null, comment = null, state: stage } = shown(id) ?? {};
    const earlier = state.getState().takings.get(id);
    const before = earlier?.before ?? (stage === 'draft' ? undefined : { answer, comment });
    edit([id], changes);
    state.setState(({ takings }) => ({ takings: new Map(takings).set(id, { ...marks, before }) }));
  }

  function undoTaking(id: number) {
    const { before } = state.getState().takings.get(id) ?? {};
    if (before) edit([id], { ...before, libraryAnswerId: undefined });
  }

  /** Ends a clash with a colleague or another tab, or gives up an edit that was refused. */
  function keep(id: number, whose: 'mine' | 'theirs') {
    const { answer, comment, version } = state.getState().questions.get(id) ?? {};
    if (whose === 'mine') return edit([id], { seenVersion: version, seen: { answer, comment } });
    state.setState(({ unsaved, refused }) => ({
      unsaved: without(unsaved, [id]),
      refused: without(refused, [id]),
    }));
  }

  /** As this tab shows it. */
  function shown(id: number) {
    const question = state.getState().questions.get(id);
    return question && withEdit(question, state.getState().unsaved.get(id));
  }

  return { params, state, shown, accept, catchUp, redraft, edit, take, undoTaking, keep, flush };
}

export type GridStore = ReturnType<typeof createGridStore>;
