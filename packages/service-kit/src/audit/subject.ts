type Fields = Record<string, unknown>;

const fieldsOf = (value: unknown) => (typeof value === 'object' && value ? (value as Fields) : {});

const firstText = (values: unknown[]) =>
  values.find((value): value is string => typeof value === 'string' && value !== '');

const namingFields = [
  'title',
  'documentTitle',
  'name',
  'question',
  'partnerName',
  'framework',
  'targetCompanyName',
  'supplierName',
  'requesterEmail',
  'companyName',
  'fileName',
  'domain',
  'email',
];

// An allow-list, so that no credential, answer or comment can reach the log.
const recordedFields = new Set([
  'days',
  'dueDate',
  'lifted',
  'outcome',
  'reason',
  'requireSecondFactor',
  'role',
  'scope',
  'status',
  'visibility',
]);

/** A parameter that is not an id may be a link's token. */
const idsIn = (params: Record<string, string>) =>
  Object.entries(params).filter(([name]) => name.endsWith('Id'));

/** The ids in a call's path, and those of its choices that are safe to keep. */
export function detailsOf(method: string, params: Record<string, string>, body: unknown) {
  const given = Object.entries(fieldsOf(body)).filter(([, value]) => value !== undefined);
  const choices = given
    .filter(([name, value]) => recordedFields.has(name) && typeof value !== 'object')
    .map(([name, value]) => [name, String(value)] as const);
  const others = given.map(([name]) => name).filter((name) => !recordedFields.has(name));
  const isEdit = (method === 'PATCH' || method === 'PUT') && others.length > 0;

  return {
    ...Object.fromEntries([...choices, ...idsIn(params)]),
    ...(isEdit && { fields: others.join(', ') }),
  };
}

/** What a call was done to, as far as its path, its body and its reply tell. */
export function targetOf(params: Record<string, string>, body: unknown, reply?: unknown) {
  const [given, answered] = [fieldsOf(body), fieldsOf(reply)];
  // A supplier knows an assessment by who sent it, not by its own name.
  const asker = answered.side === 'target' ? fieldsOf(answered.requestor).companyName : undefined;
  const names = [answered, given].flatMap((fields) => namingFields.map((name) => fields[name]));
  const inPath = idsIn(params).findLast(([name]) => name !== 'vendorId')?.[1];

  return {
    target: firstText([asker, ...names]),
    targetId: firstText([inPath, answered.id, params.vendorId]),
  };
}
