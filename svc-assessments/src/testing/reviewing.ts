/** Each step of one assessment's review, as this person. */
export function reviewing({ call }, assessmentId) {
  const base = '/api/risk-assessments/:assessmentId';
  const params = { assessmentId };
  const get = (path) => (query) => call(`GET ${base}/${path}`, { params, query });
  const post = (path) => (body, headers) => call(`POST ${base}/${path}`, { params, body, headers });
  const onFinding = (method, path) => (findingId, body) =>
    call(`${method} /api/findings/:findingId${path}`, { params: { findingId }, body });

  return {
    read: get('review'),
    submission: get('submission'),
    changes: get('changes'),
    export: get('export'),
    write: post('messages'),
    giveBack: post('return'),
    decide: post('decisions'),
    raise: post('findings'),
    edit: onFinding('PATCH', ''),
    reply: onFinding('POST', '/messages'),
    resolve: onFinding('POST', '/resolve'),
    reopen: onFinding('POST', '/reopen'),
    accept: onFinding('POST', '/accept'),
  };
}
