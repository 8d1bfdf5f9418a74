import type { AssessmentDetail, Questionnaire } from '@attestry/contracts/assessments';
import { api, ApiError, errorMessage, hasStatus } from '@attestry/ui';
import { createStore } from 'zustand';
import { rivalIn, type Rival } from '../../answers/clash';
import { trackSeen } from './seen';
import {
  lacksReason,
  useInDoubtStore,
  useUnsavedStore,
  withoutSaved,
  type Change,
  type Changes,
} from './unsaved';

export const typingPauseMs = 600;
export const retryMs = 5000;
const timeLimitMs = 20_000;

export type SaveOutcome = 'saved' | 'offline' | 'failed' | 'closed';

export interface SaveState {
  /** Why the last save did not go through. */
  trouble?: { kind: 'offline' } | { kind: 'failed'; message: string };
  /** Question id to the server's objection. Such a change waits until it is edited. */
  refused: Record<string, string>;
  /** Those of the refused that were changed elsewhere first, and by whom. */
  contested: Record<string, Rival | undefined>;
}

interface AutosaveOptions {
  storageKey: string;
  questionnaire: Questionnaire;
  current: () => AssessmentDetail;
  onSaved: (assessment: AssessmentDetail) => void;
  /** It can no longer be answered: submitted in another tab, cancelled or expired. */
  onClosed: (error: unknown) => void;
}

function requestBody(changes: Changes, { domains }: Questionnaire) {
  const responses: Record<string, Record<string, string>> = {};
  const texts: Record<string, string> = {};
  const comments: Record<string, string> = {};
  const evidence: Record<string, string[]> = {};

  for (const domain of domains) {
    for (const { id } of domain.questions) {
      const change = changes[id];
      if (change?.value) responses[domain.id] = { ...responses[domain.id], [id]: change.value };
      if (change?.text !== undefined && !change.value) texts[id] = change.text;
      if (change?.comment !== undefined) comments[id] = change.comment;
      if (change?.evidence) evidence[id] = change.evidence.map((document) => document.id);
    }
  }
  return { responses, comments, evidence, ...(Object.keys(texts).length > 0 && { texts }) };
}

/** The questions that a 400 names, in fields such as `comments.31`. */
function objections(error: unknown, sent: Changes): Record<string, string> {
  const fields = Object.entries(error instanceof ApiError ? error.fields : {});
  return Object.fromEntries(
    fields
      .map(([field, message]) => [field.split('.')[1] ?? '', message] as const)
      .filter(([questionId]) => questionId in sent),
  );
}

const isEmpty = (record: object) => Object.keys(record).length === 0;

const without = <Value>(record: Record<string, Value>, ids: string[]) =>
  Object.fromEntries(Object.entries(record).filter(([id]) => !ids.includes(id)));

/** The page that was left may still be saving when the next one takes over. */
const lastSaving = new Map<string, Promise<SaveOutcome>>();

/** Saves changes one request at a time, in order, and keeps trying while it is running. */
export function createAutosave(options: AutosaveOptions) {
  const { storageKey, questionnaire, current, onSaved, onClosed } = options;
  const state = createStore<SaveState>(() => ({ refused: {}, contested: {} }));
  const seen = trackSeen(storageKey);
  let saving: Promise<SaveOutcome> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isRunning = false;

  const unsaved = () => useUnsavedStore.getState()[storageKey] ?? {};
  const setUnsaved = (changes: Changes) => useUnsavedStore.setState({ [storageKey]: changes });
  const setInDoubt = (sent?: Changes) => useInDoubtStore.setState({ [storageKey]: sent });

  function inDoubt(): Changes {
    const sent = Object.entries(useInDoubtStore.getState()[storageKey] ?? {});
    return Object.fromEntries(sent.filter(([id]) => id in unsaved()));
  }

  function sendable(): Changes {
    const { answers } = current();
    const ready = Object.entries(unsaved()).filter(([id, change]) => {
      const saved = answers.find(({ questionId }) => String(questionId) === id);
      return !(id in state.getState().refused) && !lacksReason(change, saved);
    });
    return Object.fromEntries(ready);
  }

  function saveAfter(ms: number) {
    clearTimeout(timer);
    if (isRunning) timer = setTimeout(() => void flush(), ms);
  }

  function giveUpForNow(error: unknown): SaveOutcome {
    if (hasStatus(error, 403, 404, 409)) {
      onClosed(error);
      return 'closed';
    }
    const kind = error instanceof ApiError ? 'failed' : 'offline';
    state.setState({ trouble: { kind, message: errorMessage(error) } });
    saveAfter(retryMs);
    return kind;
  }

  const readAgain = () =>
    api('GET /api/risk-assessments/:assessmentId', { params: { assessmentId: current().id } }).then(
      (assessment) => (onSaved(assessment), true),
      () => false,
    );

  async function save(sent: Changes) {
    setInDoubt(sent);
    const assessment = await api('PATCH /api/risk-assessments/:assessmentId/progress', {
      params: { assessmentId: current().id },
      body: { ...requestBody(sent, questionnaire), seen: seen.under(sent), protectOwn: true },
      signal: AbortSignal.timeout(timeLimitMs),
    });
    onSaved(assessment);
    for (const [id, parts] of Object.entries(sent)) seen.note(assessment, id, parts);
    setUnsaved(withoutSaved(unsaved(), sent));
    setInDoubt(undefined);
  }

  async function saveAll(): Promise<SaveOutcome> {
    for (;;) {
      // A save that may have arrived goes first again, or it would pass for another tab's.
      const isRepeat = !isEmpty(inDoubt());
      const sent = isRepeat ? inDoubt() : sendable();
      if (isEmpty(sent)) break;
      try {
        await save(sent);
      } catch (error) {
        const refused = objections(error, sent);
        if (isEmpty(refused)) return giveUpForNow(error);
        setInDoubt(isRepeat ? without(sent, Object.keys(refused)) : undefined);
        // What has been typed since is tried next, and may meet no objection.
        if (isRepeat) continue;

        const rival = rivalIn(error);
        if (rival && !(await readAgain())) return giveUpForNow(undefined);
        const contested = Object.fromEntries(Object.keys(refused).map((id) => [id, rival]));
        state.setState((before) => ({
          refused: { ...before.refused, ...refused },
          contested: { ...before.contested, ...contested },
        }));
      }
    }
    state.setState({ trouble: undefined });
    return 'saved';
  }

  /** Saves now all that can be saved. It never rejects. */
  function flush(): Promise<SaveOutcome> {
    if (saving) return saving;
    clearTimeout(timer);
    saving = Promise.resolve(lastSaving.get(storageKey))
      .then(saveAll)
      .finally(() => (saving = undefined));
    lastSaving.set(storageKey, saving);
    return saving;
  }

  function clearRefusal(questionId: string) {
    state.setState(({ refused, contested }) => ({
      refused: without(refused, [questionId]),
      contested: without(contested, [questionId]),
    }));
  }

  /** Settles a contested answer. */
  function keep(id: string, whose: 'mine' | 'theirs') {
    const { [id]: mine = {}, ...others } = unsaved();
    if (whose === 'mine') seen.note(current(), id, mine);
    else setUnsaved(others);
    clearRefusal(id);
    saveAfter(0);
  }

  function change(questionId: number, parts: Change) {
    seen.note(current(), `${questionId}`, parts, unsaved()[questionId]);
    setUnsaved({ ...unsaved(), [questionId]: { ...unsaved()[questionId], ...parts } });
    clearRefusal(`${questionId}`);
    saveAfter((parts.comment || parts.text) && !parts.value ? typingPauseMs : 0);
  }

  /** Returns the function that stops it, after one last try. */
  function run() {
    const saveNow = () => void flush();
    const sayOffline = () => state.setState({ trouble: { kind: 'offline' } });

    isRunning = true;
    addEventListener('online', saveNow);
    addEventListener('offline', sayOffline);
    saveNow();

    return () => {
      isRunning = false;
      removeEventListener('online', saveNow);
      removeEventListener('offline', sayOffline);
      if (current().actions.includes('answer')) saveNow();
    };
  }

  /** Resolves to whether nothing at all is left unsaved. */
  const saveEverything = () => flush().then(() => isEmpty(unsaved()));

  return { state, change, keep, flush, saveEverything, run };
}
