import { splitRoute, tokenScopeFor, type Access, type Endpoint } from '@attestry/contracts';
import { endpointsByService } from '@attestry/contracts/api';
import {
  capitalised,
  fieldsOf,
  jsonSchemaOf,
  nameOf,
  withoutNull,
  type JsonSchema,
} from './schemas';

// The first that matches wins. Any other path is grouped under its first segment.
const groups: [RegExp, string][] = [
  [/^\/api\/admin/, 'Admin'],
  [/^\/api\/(auth|send-otp|verify-otp|update-|get-vendor)|verify-edit-code|by-email/, 'Accounts'],
  [/edit-request|^\/api\/team/, 'Team'],
  [/^\/api\/(vendors\/[^/]+\/)?document/, 'Documents'],
  [/assessment-companies|^\/api\/suppliers/, 'Suppliers'],
  [/^\/api\/vendors\/[^/]+\/assessments/, 'Risk assessments'],
  [/^\/api\/(vendor|compliance-frameworks|stats)/, 'Profiles'],
  [/^\/api\/campaign/, 'Campaigns'],
  [/^\/api\/feedback/, 'Feedback'],
];

const groupOf = (path: string) =>
  groups.find(([pattern]) => pattern.test(path))?.[1] ??
  capitalised(path.split('/')[2]?.replaceAll('-', ' ') ?? '');

const callers: Record<Access, string> = {
  public: 'Anyone',
  proof: 'A browser that has just proved an e-mail address',
  account: 'Anyone signed in',
  viewer: 'Any member of the company',
  editor: 'An editor or an owner',
  owner: 'An owner',
  admin: 'An admin',
  internal: 'Another server',
};

const tokenUse = {
  read: 'Any API token works.',
  write: 'An API token needs write access.',
  none: 'Not for API tokens.',
};

function formOf(body: JsonSchema | undefined): JsonSchema {
  const fields = body ? fieldsOf(body) : [];
  return {
    type: 'object',
    required: [...(body?.required ?? []), 'file'],
    properties: {
      ...Object.fromEntries(fields.map(({ name, schema }) => [name, withoutNull(schema)])),
      file: { type: 'string', format: 'binary' },
    },
  };
}

function describe(route: string, endpoint: Endpoint) {
  const { method, path } = splitRoute(route);
  const { summary, access, query, upload, output, paged, status = 200 } = endpoint;
  const scope = tokenScopeFor(route, endpoint);
  const body = endpoint.body && jsonSchemaOf(endpoint.body, 'input');
  const words = path.replace('/api', '').replaceAll(':', 'by-').split(/\W+/);

  return {
    id: method.toLowerCase() + words.map(capitalised).join(''),
    method,
    path,
    summary,
    access,
    scope,
    status,
    upload,
    paged,
    group: groupOf(path),
    who: `${callers[access]}. ${tokenUse[scope ?? 'none']}`,
    params: [...path.matchAll(/:(\w+)/g)].map(([, name = '']) => name),
    query: fieldsOf(query ? jsonSchemaOf(query, 'input') : {}).map((field) => ({
      ...field,
      schema: withoutNull(field.schema),
    })),
    body: upload ? formOf(body) : body,
    example: endpoint.example ?? {},
    /** Undefined for a file. */
    reply:
      output === 'file'
        ? undefined
        : { name: nameOf(output), schema: jsonSchemaOf(output, 'output') },
  };
}

export type Operation = ReturnType<typeof describe>;

/** Every endpoint that the gateway routes, as both the OpenAPI document and the page tell of it. */
export const listOperations = (): Operation[] =>
  Object.values(endpointsByService)
    .flatMap((endpoints) => Object.entries<Endpoint>(endpoints))
    .filter(([, { access }]) => access !== 'internal')
    .map(([route, endpoint]) => describe(route, endpoint));

export const groupsOf = (operations: Operation[]) =>
  [...new Set(operations.map(({ group }) => group))].sort();

/** In Markdown, as summaries are. */
export const conventions = [
  'Create a token in the dashboard, under API Tokens, and send it as `Authorization: Bearer`. It acts as the member who made it, for one company, and does at most what an editor can.',
  'A list is an array, with its total in `X-Total-Count`. `page` starts at 1, and `pageSize` is 50 unless given.',
  "An error has a `message` for a person, a `code` for a program and, for a form, `fields`. What is another company's is 404, as if it did not exist.",
  'Routes and fields are only ever added to, so ignore fields that you do not know.',
];
