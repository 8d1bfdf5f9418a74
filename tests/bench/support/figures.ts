const rounds = Number(process.env.BENCH_ROUNDS ?? 3);

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/**
 * Runs each side in turn, round after round, so that a busy moment falls on all alike. The first
 * round only warms up. Resolves to the median of each figure of each side.
 */
export async function interleave(sides) {
  const samples = Object.fromEntries(Object.keys(sides).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, measure] of Object.entries(sides)) {
      const figures = await measure();
      if (round > 0) samples[name].push(figures);
    }
  }

  const medians = (all) =>
    Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((it) => it[key]))]));
  return Object.fromEntries(Object.entries(samples).map(([name, all]) => [name, medians(all)]));
}

const written = (value, unit) =>
  `${value.toLocaleString('en', { maximumSignificantDigits: 3 })}${unit}`;

const verdict = (value, { least, most }, unit = '') => [
  least === undefined ? `≤ ${written(most, unit)}` : `≥ ${written(least, unit)}`,
  value >= (least ?? -Infinity) && value <= (most ?? Infinity) ? 'Yes' : '**No**',
];

export const figure = (work, value, unit, target) => [
  work,
  written(value, unit),
  '',
  '',
  ...verdict(value, target, unit),
];

/** Without a target, it is there to put another figure in context. */
export const ratio = (work, [ours, baseline], unit, target = undefined) => [
  work,
  written(ours, unit),
  written(baseline, unit),
  (ours / baseline).toFixed(2),
  ...(target ? verdict(ours / baseline, target) : ['', '']),
];
