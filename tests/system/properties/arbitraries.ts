import fc from 'fast-check';
import { z } from 'zod';

const awkwardTexts = [
  '',
  ' ',
  '0',
  '-1',
  'null',
  'N/A',
  'Yes',
  '__proto__',
  'constructor',
  "' or 1=1 --",
  '%_\\',
  '?',
  '$1',
  '{a,b}',
  '=1+1',
  '<b>',
  'a\r\nBcc: b',
  'İß',
  '\u0301',
  '\u200b',
  '\u202eمرحبا',
  '\uffff',
  '株式会社',
  '👩‍👩‍👧',
];
const awkwardDates = ['0001-01-01', '1900-01-01', '2000-02-29', '2038-01-19', '9999-12-31'];
const keys = ['1', '21', '25', '0', '1e3', '99999999999', '__proto__', 'toString', 'encryption'];

const inDays = (count) => new Date(Date.now() + count * 86_400_000).toISOString().slice(0, 10);
const dates = fc.oneof(
  fc.constantFrom(...awkwardDates),
  fc.integer({ min: -2, max: 400 }).map(inDays),
);

function texts({ format, pattern, minLength = 0, maxLength = 300 }, name, ids) {
  if (format === 'date') return dates;
  if (format === 'date-time') return dates.map((date) => `${date}T00:00:00.000Z`);
  if (/email/i.test(name))
    return fc.stringMatching(/^[a-z][a-z'+?&=]{0,12}$/).map((local) => `${local}@fuzz.test`);
  if (/Ids?$|^id$|^evidence$/.test(name)) return fc.constantFrom(...ids);
  if (pattern) return fc.oneof(fc.constantFrom(...ids), fc.nat(999_999).map(String));
  return fc.oneof(
    fc.constantFrom(...awkwardTexts),
    fc.string({ unit: 'grapheme', minLength, maxLength: Math.max(minLength, 12) }),
    // At the limit, in characters that grow when they are encoded, normalised or upper-cased.
    fc.constantFrom('x', '株', 'ﬃ', '\ufdfa').map((character) => character.repeat(maxLength)),
  );
}

function numbers({ type, minimum = -1e9, maximum = 1e9 }) {
  const whole = fc.oneof(
    fc.constantFrom(minimum, maximum),
    fc.integer({ min: minimum, max: Math.min(maximum, Math.max(minimum, 0) + 30) }),
  );
  return type === 'integer'
    ? whole
    : fc.oneof(
        whole,
        whole.map((number) => number / 3),
      );
}

/** Values that a JSON Schema allows, leaning to its edges. `ids` are real ones, of any kind. */
function valuesOf(schema, name, ids) {
  const choices =
    schema.anyOf ??
    schema.oneOf ??
    (Array.isArray(schema.type) && schema.type.map((type) => ({ ...schema, type })));
  if (choices) return fc.oneof(...choices.map((choice) => valuesOf(choice, name, ids)));
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);

  switch (schema.type) {
    case 'null':
      return fc.constant(null);
    case 'boolean':
      return fc.boolean();
    case 'integer':
    case 'number':
      return numbers(schema);
    case 'string':
      return texts(schema, name, ids);
    case 'array':
      return fc.array(valuesOf(schema.items ?? {}, name, ids), {
        minLength: schema.minItems ?? 0,
        maxLength: Math.min(schema.maxItems ?? 3, (schema.minItems ?? 0) + 3),
      });
    case 'object':
      return schema.properties
        ? fc.record(fieldsOf(schema, ids), { requiredKeys: schema.required ?? [] })
        : fc.dictionary(
            fc.constantFrom(...keys),
            valuesOf(schema.additionalProperties ?? {}, name, ids),
            { maxKeys: 2 },
          );
    default:
      return fc.jsonValue({ maxDepth: 1 });
  }
}

const fieldsOf = ({ properties = {} }, ids) =>
  Object.fromEntries(
    Object.entries(properties).map(([name, field]) => [name, valuesOf(field, name, ids)]),
  );

/** Up to three fields at a time: with more, nearly every call would be refused for one of them. */
export function changesTo(zodSchema, ids) {
  const schema = zodSchema
    ? z.toJSONSchema(zodSchema, { io: 'input', unrepresentable: 'any' })
    : {};
  const fields = Object.entries(fieldsOf(schema, ids)).map(([name, values]) =>
    fc.tuple(fc.constant(name), values),
  );
  if (fields.length === 0) return fc.constant({});
  return fc.array(fc.oneof(...fields), { minLength: 1, maxLength: 3 }).map(Object.fromEntries);
}

const rubbish = fc.oneof(
  fc.constantFrom(
    undefined,
    null,
    [],
    {},
    [[]],
    1.5,
    -1,
    2 ** 31,
    1e308,
    'a\0b',
    '\ud800',
    '{"1":',
  ),
  fc.jsonValue({ maxDepth: 2 }),
);

function replaceAt(value, [step, ...rest], replacement) {
  const names = typeof value === 'object' && value ? Object.keys(value) : [];
  if (step === undefined || names.length === 0) return replacement;
  const name = names[step % names.length];
  const part = replaceAt(value[name], rest, replacement);
  return Array.isArray(value) ? value.with(name, part) : { ...value, [name]: part };
}

/** A function that swaps one part of a value, at any depth, for rubbish. */
export const damages = fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 5 }), rubbish).map(
  ([path, replacement]) =>
    (value) =>
      replaceAt(value, path, replacement),
);

/** These files cut short, or with some bytes overwritten. */
export const damagedFiles = (files) =>
  fc
    .tuple(
      fc.constantFrom(...files),
      fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 }),
      fc.option(fc.nat(), { freq: 2 }),
    )
    .map(([{ name, bytes: whole }, changes, end]) => {
      const bytes = Buffer.from(whole);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      return { name, bytes: end === null ? bytes : bytes.subarray(0, end % bytes.length) };
    });
