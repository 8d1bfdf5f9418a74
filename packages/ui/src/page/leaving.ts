/** What the person is about to leave. Each takes the ones before it along. */
const reaches = ['view', 'page', 'session'] as const;
export type Reach = (typeof reaches)[number];

export interface Guard {
  /** The least that loses the input. */
  lostWith: Reach;
  /** The dialog that holds the input, if one does. */
  dialogId?: string;
  /** Resolves to whether nothing is left unsaved. */
  save: () => Promise<boolean>;
  /** Resolves to whether the person leaves anyway. */
  ask: () => Promise<boolean>;
}

/** Longer than this, a save is not waited for in silence. */
const savePatienceMs = 2000;

const guards = new Set<Guard>();
let deciding: Promise<boolean> | undefined;
/** The way out is being taken again, with leave. */
let isPassing = false;

const guardsAgainst = (reach: Reach) =>
  [...guards].filter(({ lostWith }) => reaches.indexOf(lostWith) <= reaches.indexOf(reach));

async function decide(concerned: Guard[]) {
  const tooLong = new Promise<boolean>((resolve) => setTimeout(resolve, savePatienceMs, false));
  const saved = await Promise.all(
    concerned.map((guard) => Promise.race([guard.save().catch(() => false), tooLong])),
  );
  const unsaved = concerned.findLast((guard, index) => !saved[index] && guards.has(guard));
  return unsaved ? unsaved.ask() : true;
}

function mayLose(concerned: Guard[]): Promise<boolean> {
  if (concerned.length === 0) return Promise.resolve(true);
  // A second way out, tried while the first is being decided, is not taken as well.
  if (deciding) return Promise.resolve(false);
  return (deciding = decide(concerned).finally(() => (deciding = undefined)));
}

/** Saves what would be lost, or else asks, once however many forms are concerned. */
export const mayLeave = (reach: Reach) => mayLose(guardsAgainst(reach));

/** Closes at once if the dialog holds nothing unsaved, whatever the page behind it holds. */
export function closeOrAsk(dialogId: string, close: () => void) {
  const concerned = [...guards].filter((guard) => guard.dialogId === dialogId);
  if (concerned.length === 0) close();
  else void mayLose(concerned).then((may) => may && close());
}

export const isGuarded = (reach: Reach) => guardsAgainst(reach).length > 0;

function hold(to: string, stay: () => unknown, resume: () => unknown) {
  const reach = new URL(to).pathname === location.pathname ? 'view' : 'page';
  if (isPassing || !isGuarded(reach)) return;

  void Promise.resolve(stay())
    .then(() => mayLeave(reach))
    .then(async (may) => {
      if (!may) return;
      isPassing = true;
      await Promise.allSettled([resume()]);
      isPassing = false;
    });
}

function holdLink(event: MouseEvent) {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || opensElsewhere || link.target || link.download || link.hash) return;
  if (link.origin !== location.origin || link.href === location.href) return;
  const { href } = link;
  const stay = () => {
    event.preventDefault();
    event.stopPropagation();
  };
  // One in a menu has gone by the time that the question is answered.
  hold(href, stay, () => (link.isConnected ? link.click() : history.pushState(null, '', href)));
}

/** A browser lets a page cancel only one Back for each press, so the next is undone instead. */
async function undoBack() {
  const here = navigation.currentEntry?.key;
  if (!here) return;
  isPassing = true;
  await new Promise((resolve) => {
    const hideFromRouter = (event: Event) => resolve(event.stopImmediatePropagation());
    addEventListener('popstate', hideFromRouter, { capture: true, once: true });
  });
  await Promise.allSettled([navigation.traverseTo(here).finished]);
  isPassing = false;
}

function holdBack(event: NavigateEvent) {
  const { url, key, sameDocument } = event.destination;
  if (event.navigationType !== 'traverse' || !sameDocument) return;
  const stay = event.cancelable ? () => event.preventDefault() : undoBack;
  hold(url, stay, () => navigation.traverseTo(key).finished);
}

const holdTab = (event: Event) => event.preventDefault();

let listening: AbortController | undefined;

function listen() {
  listening = new AbortController();
  const { signal } = listening;
  document.addEventListener('click', holdLink, { capture: true, signal });
  addEventListener('beforeunload', holdTab, { signal });
  if ('navigation' in window) navigation.addEventListener('navigate', holdBack, { signal });
}

/** Returns the function that removes it. Pages use `LeaveGuard`. */
export function addGuard(guard: Guard) {
  if (guards.size === 0) listen();
  guards.add(guard);
  return () => {
    guards.delete(guard);
    if (guards.size === 0) listening?.abort();
  };
}

/** For the shell. Once the person has agreed, the browser must not ask again as the page unloads. */
export async function maySignOut() {
  if (!(await mayLeave('session'))) return false;
  removeEventListener('beforeunload', holdTab);
  return true;
}
