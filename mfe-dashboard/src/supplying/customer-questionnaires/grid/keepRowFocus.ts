import { keepFocus } from '../../../forms/keepFocus';

/** For a button that its own action removes. The focus goes to the open row, where the keys work. */
export const keepRowFocus = (change: () => void) =>
  keepFocus(change, () =>
    document
      .querySelector<HTMLElement>('[data-active] [data-line]')
      ?.focus({ preventScroll: true }),
  );
