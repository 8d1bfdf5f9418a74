const codeOf = (error: unknown) => String((error as { code?: unknown } | null)?.code);

export const isUniqueViolation = (error: unknown) => codeOf(error) === '23505';

// Socket errors, then SQLSTATE's classes for lost connections, a full server and a stopping one.
const outageCodes =
  /^(ECONNREFUSED|ECONNRESET|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_AGAIN|08...|53300|57P0.)$/;
const outageMessages =
  /Connection terminated|timeout expired|Timeout acquiring a connection|not queryable/;

export const isDatabaseOutage = (error: unknown) =>
  outageCodes.test(codeOf(error)) || outageMessages.test(String(error));

/** The server answered, but knows no such user, password or database. */
export const isDatabaseRefusal = (error: unknown) => /^(28...|3D000)$/.test(codeOf(error));
