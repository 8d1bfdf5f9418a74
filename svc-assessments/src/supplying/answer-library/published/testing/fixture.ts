import { newId } from '@attestry/service-kit';

async function words({ client }, comment) {
  const body = { question: `Is control ${newId()} in place?`, value: 'Yes', comment };
  const { id } = await client.call('POST /api/answer-library', { body });
  return { ...body, id, text: null };
}

export const routes = {
  'POST /api/answer-library/published': {
    ready: async ({ member }) => ({ body: { answers: [await words(member)] } }),
  },
};

export const traces = {
  publishedAnswer: async ({ company, marks }) =>
    company.client.call('POST /api/answer-library/published', {
      body: { audience: 'public', answers: [await words(company, marks.nobody)] },
    }),
};
