import { execFileSync } from 'node:child_process';
import { endpointsByService } from '@attestry/contracts/api';
import { z } from 'zod';
import { startGateway } from '../testing';

let gateway, document, operations;
beforeAll(async () => {
  gateway = await startGateway();
  document = await (await gateway.fetch('/api/openapi.json')).json();
  operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, method, path })),
  );
});
afterAll(() => gateway.stop());

const shapeOf = (text) => text.replace(/:\w+|\{\w+\}/g, '*');
const operation = (id) => operations.find(({ operationId }) => operationId === id);

// In a process of its own, since jest cannot load this ES module.
const validator = `
  import { json } from 'node:stream/consumers';
  import { Validator } from '@seriousme/openapi-schema-validator';
  const validator = new Validator();
  const result = await validator.validate(await json(process.stdin));
  console.log(JSON.stringify({ ...result, version: validator.version }));`;

const validate = (candidate) =>
  JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', validator], {
      input: JSON.stringify(candidate),
    }),
  );

test('a validator accepts the document as OpenAPI 3.1, and refuses a damaged copy', () => {
  expect(validate(document)).toEqual({ valid: true, version: '3.1' });

  const { Session, ...schemas } = document.components.schemas;
  expect(validate({ ...document, components: { ...document.components, schemas } }).valid).toBe(
    false,
  );
});

test('it has every routed endpoint once, and no internal one', () => {
  const declared = Object.values(endpointsByService)
    .flatMap(Object.keys)
    .filter((route) => route.includes(' /api/'));
  expect(
    operations.map(({ method, path }) => shapeOf(`${method.toUpperCase()} ${path}`)).sort(),
  ).toEqual(declared.map(shapeOf).sort());

  // Rules of the specification that its JSON Schema cannot express.
  const paths = Object.keys(document.paths);
  expect(new Set(paths.map(shapeOf)).size).toBe(paths.length);
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
  for (const { path, parameters } of operations) {
    const named = parameters.filter((one) => one.in === 'path').map(({ name }) => `{${name}}`);
    expect(named).toEqual(path.match(/\{\w+\}/g) ?? []);
  }
});

test("each body's schema, as published, accepts its example", () => {
  const bodies = operations.flatMap(
    ({ requestBody }) => requestBody?.content['application/json'] ?? [],
  );
  expect(bodies.length).toBeGreaterThan(40);
  for (const { schema, example } of bodies) {
    expect([example, z.fromJSONSchema(schema).safeParse(example).error]).toEqual([
      example,
      undefined,
    ]);
  }
});

test('it tells what a call needs', () => {
  expect(operation('postSuppliers').security).toEqual([{ token: ['write'] }, { signIn: [] }]);
  expect(operation('postTokens').security).toEqual([{ signIn: [] }]);
  expect(operation('postTokens').requestBody.content['application/json'].schema).toMatchObject({
    required: ['name', 'scope'],
    properties: { name: { maxLength: 80 }, days: { maximum: 365, default: 90 } },
  });
  expect(operation('getAuditLog').parameters).toContainEqual({
    name: 'from',
    in: 'query',
    required: false,
    schema: { type: 'string', format: 'date' },
  });
});
