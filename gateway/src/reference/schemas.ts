import * as assessments from '@attestry/contracts/assessments';
import * as documents from '@attestry/contracts/documents';
import * as notify from '@attestry/contracts/notify';
import * as vendors from '@attestry/contracts/vendors';
import { success } from '@attestry/contracts';
import { z } from 'zod';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

function tidy({ jsonSchema }: { jsonSchema: JsonSchema }) {
  // Replies gain fields from release to release, so a client must not refuse new ones.
  if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
  if (jsonSchema.format === 'date' || jsonSchema.format === 'date-time') delete jsonSchema.pattern;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}

export function jsonSchemaOf(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const { $schema, ...json } = z.toJSONSchema(schema, {
    io,
    override: tidy,
    unrepresentable: 'any',
  });
  return json;
}

/** A query or a form has no null: such a field is simply left out. */
export function withoutNull(schema: JsonSchema): JsonSchema {
  const { anyOf, ...rest } = schema;
  const [only, ...others] = anyOf?.filter(({ type }) => type !== 'null') ?? [];
  if (only && others.length === 0) return { ...only, ...rest };
  const types = [schema.type ?? []].flat().filter((type) => type !== 'null');
  return types.length === 1 ? { ...schema, type: types[0] } : schema;
}

export const fieldsOf = (schema: JsonSchema) =>
  Object.entries(schema.properties ?? {}).map(([name, field]) => ({
    name,
    schema: field as JsonSchema,
    required: schema.required?.includes(name) ?? false,
  }));

const exportedNames = new Map<unknown, string>(
  Object.entries({ success, ...vendors, ...assessments, ...documents, ...notify }).map(
    ([name, value]) => [value, capitalised(name)],
  ),
);

/** The name that the contracts give a reply, for generated clients to name its type. */
export const nameOf = (schema: z.ZodType) => exportedNames.get(schema);

export const errorSchema: JsonSchema = {
  type: 'object',
  required: ['message', 'code'],
  properties: {
    message: { type: 'string', description: 'For a person.' },
    code: { type: 'string', description: 'For a program.' },
    fields: {
      type: 'object',
      description: "For a form: a field's name to what is wrong with it.",
      additionalProperties: { type: 'string' },
    },
  },
};
