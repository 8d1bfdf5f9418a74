import { HttpError } from '@attestry/service-kit';

const messages = {
  changed_by_colleague: 'A colleague has just changed this answer.',
  changed_elsewhere: 'You have changed this answer in another tab or on another device.',
};

/** Whose change a save would replace without its sender having seen it. */
export type Clash = keyof typeof messages;

/** A refusal has one code, so it names colleagues' changes first and one's own at the next try. */
export function refuseClashes(clashes: { field: string; clash: Clash }[]) {
  if (clashes.length === 0) return;
  const isColleagues = clashes.some(({ clash }) => clash === 'changed_by_colleague');
  const code = isColleagues ? 'changed_by_colleague' : 'changed_elsewhere';
  const named = clashes.filter(({ clash }) => clash === code);
  const fields = Object.fromEntries(named.map(({ field }) => [field, messages[code]]));
  throw new HttpError(409, code, messages[code], { fields });
}
