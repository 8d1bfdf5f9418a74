import { ok } from '@attestry/service-kit/testing';

/** One section, `main`, with these questions numbered from 1. */
export const sectionOf = (...questions) => [
  {
    id: 'main',
    name: 'Main',
    questions: questions.map((one, i) => ({ id: i + 1, question: `Control ${i + 1}?`, ...one })),
  },
];

export const editing = ({ call }, questionnaireId) => {
  const step = (route) => (body) => call(route, { params: { questionnaireId }, body });
  return {
    read: step('GET /api/questionnaires/:questionnaireId/draft'),
    save: step('PUT /api/questionnaires/:questionnaireId/draft'),
    publish: step('POST /api/questionnaires/:questionnaireId/publish'),
    change: step('PATCH /api/questionnaires/:questionnaireId'),
    remove: step('DELETE /api/questionnaires/:questionnaireId'),
    version: (version) =>
      call('GET /api/questionnaires/:questionnaireId', {
        params: { questionnaireId },
        query: { version },
      }),
  };
};

/** Returns its id. */
export async function publish(buyer, domains, name = 'Hosting') {
  const { id } = ok(await buyer.call('POST /api/questionnaires', { body: { name, domains } }));
  ok(await editing(buyer, id).publish());
  return id;
}
