export type GradeColor = 'green' | 'blue' | 'yellow' | 'orange' | 'red' | 'grey';

const byLetter: Record<string, GradeColor> = {
  A: 'green',
  B: 'blue',
  C: 'yellow',
  D: 'orange',
  F: 'red',
};

export const gradeColor = (grade: string | null | undefined): GradeColor =>
  byLetter[grade?.charAt(0) ?? ''] ?? 'grey';

const bands = [
  [90, 'green'],
  [80, 'blue'],
  [70, 'yellow'],
  [60, 'orange'],
] as const;

/** Tints a figure that has no grade, such as a domain's score. Grades come from the server. */
export const scoreColor = (score: number): GradeColor =>
  bands.find(([from]) => score >= from)?.[1] ?? 'red';

/** The three shades of a grade colour, as CSS values. */
export const shades = (color: GradeColor) => ({
  fill: `var(--grade-${color})`,
  text: `var(--grade-${color}-text)`,
  soft: `var(--grade-${color}-soft)`,
});
