import type {
  CustomerAnswer,
  CustomerQuestion,
  CustomerQuestionnaire,
  CustomerQuestionnaireSummary,
} from '@attestry/contracts/assessments';
import { api, ApiError, errorMessage, hasStatus } from '@attestry/ui';
import { createStore } from 'zustand';

const typingPauseMs = 700;

type Parts = Pick<CustomerQuestion, 'answer' | 'comment'>;

/** Only what this tab changed, so that a stale tab leaves the other parts alone. */
export type Edit = Partial<Parts> &
  Pick<CustomerAnswer, 'documentIds' | 'seenVersion' | 'libraryAnswerId'>;

const hasParts = ({ answer, comment }: Edit = {}) => answer !== undefined || comment !== undefined;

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
  refused: Map<number, { message: string; isContested: boolean }>;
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
          ? [[id, { message, isContested: hasStatus(error, 409) }] as const]
          : [];
      },
    );
    state.setState(({ refused }) => ({ refused: new Map([...refused, ...named]) }));
    return named.length > 0;
  }

  const sendable = () =>
    [...state.getState().unsaved].filter(([id]) => !state.getState().refused.has(id));

  async function saveAll() {
    for (let sent = sendable(); sent.length > 0; sent = sendable()) {
      try {
        const answers = sent.map(([questionId, edit]) => ({ questionId, ...edit }));
        accept(
          await api('PATCH /api/customer-questionnaires/:customerQuestionnaireId/answers', {
            params,
            body: { answers },
          }),
        );
        const saved = sent
          .filter(([id, edit]) => state.getState().unsaved.get(id) === edit)
          .map(([id]) => id);
        state.setState(({ unsaved }) => ({ unsaved: without(unsaved, saved) }));
      } catch (error) {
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
        const { answer, comment, state: stage, version } = before.questions.get(id) ?? {};
        const earlier = unsaved.get(id);
        // The server drops the part of a draft that is not sent, and this person has seen both.
        const seen = stage === 'draft' && hasParts(changes) && !hasParts(earlier);
        unsaved.set(id, {
          ...(seen && { answer, comment }),
          seenVersion: version,
          ...earlier,
          ...changes,
        });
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

  /** Ends a clash with a colleague, or gives up an edit that was refused. */
  function keep(id: number, whose: 'mine' | 'theirs') {
    if (whose === 'mine')
      return edit([id], { seenVersion: state.getState().questions.get(id)?.version });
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
