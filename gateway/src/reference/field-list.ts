import escape from 'escape-html';
import { fieldsOf, type JsonSchema } from './schemas';

type Field = ReturnType<typeof fieldsOf>[number];

const asSchema = (value: unknown) =>
  typeof value === 'object' && value ? (value as JsonSchema) : undefined;

const choicesOf = (schema: JsonSchema) => schema.anyOf ?? schema.oneOf;

function typeOf(schema: JsonSchema): string {
  const choices = choicesOf(schema);
  if (choices) return [...new Set(choices.map(typeOf))].join(' or ');
  if (schema.const !== undefined) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(' | ');

  const [items, values] = [asSchema(schema.items), asSchema(schema.additionalProperties)];
  if (items) return `array of ${typeOf(items)}`;
  if (values) return `map of ${typeOf(values)}`;
  const type = schema.format ?? [schema.type ?? 'any'].flat().join(' or ');
  if (schema.maxLength)
    return `${type} (up to ${schema.maxLength.toLocaleString('en')} characters)`;
  const { minimum, maximum } = schema;
  return minimum === undefined || maximum === undefined
    ? type
    : `${type} (${minimum} to ${maximum.toLocaleString('en')})`;
}

function nestedFields(schema: JsonSchema): Field[] {
  const inner =
    choicesOf(schema) ??
    [schema.items, schema.additionalProperties].map(asSchema).filter((part) => part !== undefined);
  const all = [...fieldsOf(schema), ...inner.flatMap(nestedFields)];
  return all.filter(({ name }, at) => all.findIndex((other) => other.name === name) === at);
}

/** What is sent says which fields are required; a reply says which may be absent. */
export function fieldList(fields: Field[], side: 'request' | 'reply'): string {
  const items = fields.map(({ name, schema, required }) => {
    const notes = [
      side === 'request' && required && '<b>required</b>',
      side === 'reply' && !required && '<i>may be absent</i>',
      schema.default !== undefined && `<i>default ${escape(JSON.stringify(schema.default))}</i>`,
    ].filter(Boolean);
    const nested = nestedFields(schema);
    const inside =
      nested.length > 0
        ? `<details><summary>Fields of ${escape(name)}</summary>${fieldList(nested, side)}</details>`
        : '';
    return `<li><code>${escape(name)}</code> <span>${escape(typeOf(schema))}</span> ${notes.join(' ')}${inside}</li>`;
  });
  return `<ul class="fields">${items.join('')}</ul>`;
}

export const schemaList = (schema: JsonSchema, side: 'request' | 'reply') =>
  fieldList(nestedFields(schema), side);
