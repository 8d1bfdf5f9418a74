import { cookiesFor } from '@attestry/service-kit';
import { conventions, groupsOf, type Operation } from './operations';
import { errorSchema, type JsonSchema } from './schemas';
import { listWebhookEvents, webhookHeaders } from './webhooks';

const json = (schema: JsonSchema, more?: object) => ({ 'application/json': { schema, ...more } });
const reference = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const wholeNumber = (description: string) => ({ description, schema: { type: 'integer' } });

const shapeOf = (path: string) => path.replace(/:\w+/g, ':');

/** OpenAPI allows a path's shape once, so where its methods name a parameter differently it is `id`. */
function parameterNames({ path, params }: Operation, all: Operation[]) {
  const twins = all.filter((other) => shapeOf(other.path) === shapeOf(path));
  return params.map((name, at) =>
    twins.every((twin) => twin.params[at] === name) ? name : `id${at || ''}`,
  );
}

function successOf({ reply, paged }: Operation) {
  if (!reply) {
    return {
      description: 'The file',
      content: { '*/*': { schema: { type: 'string', format: 'binary' } } },
    };
  }
  const item = reply.name ? reference(reply.name) : reply.schema;
  if (!paged) return { description: 'Done', content: json(item) };
  return {
    description: 'One page',
    headers: { 'X-Total-Count': wholeNumber('How many there are on all pages.') },
    content: json({ type: 'array', items: item }),
  };
}

function securityOf({ access, scope }: Operation) {
  if (access === 'proof') return [{ proof: [] }];
  return [
    ...(access === 'public' ? [{}] : []),
    ...(scope ? [{ token: [scope] }] : []),
    { signIn: [] },
  ];
}

const idempotencyKey = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'Sending the same key again, within seven days, creates nothing more.',
  schema: { type: 'string', maxLength: 200 },
};

function operationObject(operation: Operation, names: string[]) {
  const { id, group, summary, who, params, query, body, example, upload, status } = operation;
  return {
    operationId: id,
    tags: [group],
    summary,
    description: who,
    security: securityOf(operation),
    parameters: [
      ...names.map((name, at) => ({
        name,
        in: 'path',
        required: true,
        description: `The \`${params[at]}\`.`,
        schema: { type: 'string' },
      })),
      ...query.map((field) => ({ ...field, in: 'query' })),
      ...(summary.includes('Idempotency-Key') ? [idempotencyKey] : []),
    ],
    requestBody: body && {
      required: true,
      content: upload ? { 'multipart/form-data': { schema: body } } : json(body, { example }),
    },
    responses: {
      [status]: successOf(operation),
      429: { $ref: '#/components/responses/Limited' },
      default: { $ref: '#/components/responses/Refused' },
    },
  };
}

const webhooksObject = () =>
  Object.fromEntries(
    listWebhookEvents().map(({ type, summary, schema }) => {
      const parameters = Object.entries(webhookHeaders).map(([name, description]) => ({
        ...{ name, description, in: 'header', required: true },
        schema: { type: 'string' },
      }));
      const requestBody = { required: true, content: json(schema) };
      const responses = { '2XX': { description: 'Delivered. Any other reply is retried.' } };
      return [type, { post: { summary, parameters, requestBody, responses } }];
    }),
  );

export function openApiDocument(operations: Operation[], publicUrl: string) {
  const cookies = cookiesFor(publicUrl);
  const schemas: Record<string, JsonSchema> = { Error: errorSchema };
  const paths: Record<string, Record<string, object>> = {};

  for (const operation of operations) {
    const { path, method, params, reply } = operation;
    const names = parameterNames(operation, operations);
    const template = path.replace(
      /:(\w+)/g,
      (_, name: string) => `{${names[params.indexOf(name)]}}`,
    );
    paths[template] = {
      ...paths[template],
      [method.toLowerCase()]: operationObject(operation, names),
    };
    if (reply?.name) schemas[reply.name] = reply.schema;
  }

  return {
    openapi: '3.1.0',
    // The API is only ever added to, so it has one version.
    info: { title: 'Attestry API', version: '1', description: conventions.join('\n\n') },
    servers: [{ url: publicUrl }],
    tags: groupsOf(operations).map((name) => ({ name })),
    paths,
    webhooks: webhooksObject(),
    components: {
      schemas,
      responses: {
        Refused: { description: 'Refused, or failed', content: json(reference('Error')) },
        Limited: {
          description: 'Past a limit',
          headers: { 'Retry-After': wholeNumber('Seconds to wait.') },
          content: json(reference('Error')),
        },
      },
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer', description: 'An API token.' },
        signIn: { type: 'apiKey', in: 'cookie', name: cookies.signIn.name },
        proof: { type: 'apiKey', in: 'cookie', name: cookies.proof.name },
      },
    },
  };
}
