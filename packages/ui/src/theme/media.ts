/** For styled-components: `${media.phone} { … }`. Each includes the widths below it. */
export const media = {
  phone: '@media screen and (max-width: 640px)',
  tablet: '@media screen and (max-width: 960px)',
};

/** A step of the 4 px spacing scale. */
export type Space = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 8 | 10 | 12 | 16;

export const space = (step: Space) => `${step * 4}px`;
