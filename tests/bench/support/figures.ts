const rounds = Number(process.env.BENCH_ROUNDS ?? 3);
// Node takes thousands of requests to finish compiling what they run.
const warmUps = 2;

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/**
 * Runs each side in turn, round after round, so that a busy moment falls on all alike. The first
 * rounds only warm up. Resolves to the median of each figure of each side.
 */
export async function interleave(sides) {
  const samples = Object.fromEntries(Object.keys(sides).map((name) => [name, []]));
  for (let round = -warmUps; round < rounds; round++) {
    for (const [name, measure] of Object.entries(sides)) {
      const figures = await measure();
      if (round >= 0) samples[name].push(figures);
    }
  }

  const medians = (all) =>
    Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((it) => it[key]))]));
  return Object.fromEntries(Object.entries(samples).map(([name, all]) => [name, medians(all)]));
}

const written = (value, unit) =>
  `${value.toLocaleString('en', { maximumSignificantDigits: 3 })}${unit}`;

/** A figure without a target is there to put another in context. */
function verdict(value, target, unit = '') {
  if (!target) return ['', ''];
  const { least = -Infinity, most = Infinity } = target;
  return [
    'most' in target ? `≤ ${written(most, unit)}` : `≥ ${written(least, unit)}`,
    value >= least && value <= most ? 'Yes' : '**No**',
  ];
}

export const figure = (work, value, unit, target = undefined) => [
  work,
  written(value, unit),
  '',
  '',
  ...verdict(value, target, unit),
];

export const ratio = (work, [ours, baseline], unit, target = undefined) => [
  work,
  written(ours, unit),
  written(baseline, unit),
  (ours / baseline).toFixed(2),
  ...verdict(ours / baseline, target),
];
