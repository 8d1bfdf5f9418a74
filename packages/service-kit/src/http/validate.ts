import type { z } from 'zod';
import { invalid } from './errors';

// Used only where a schema gives no message of its own.
function plainMessage(issue: z.core.$ZodRawIssue): string {
  const name = issue.path?.join('.');
  if (!name) return 'The request must be a JSON object.';
  if (issue.input === undefined) return `${name} is required`;
  if (issue.code === 'invalid_value') return `${name} must be one of: ${issue.values.join(', ')}`;
  if (issue.code === 'too_big') return `${name} is over its limit of ${issue.maximum}`;
  return `${name} is not valid`;
}

/** Returns what the schema makes of the input, or throws a 400 that names each bad field. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = schema.safeParse(input, { error: plainMessage });
  if (result.success) return result.data;

  const { issues } = result.error;
  const fields = new Map<string, string>();
  for (const { path, message } of issues.slice(0, 50)) {
    const name = path.join('.');
    if (name && !fields.has(name)) fields.set(name, message);
  }
  throw invalid(issues[0]?.message ?? 'The request is not valid.', Object.fromEntries(fields));
}
