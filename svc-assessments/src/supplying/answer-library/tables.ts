import type { Tables } from '@attestry/service-kit';

export const answerLibraryTables: Tables = {
  library_answers: {
    export: {
      'answer-library': {
        sql: `
      select id, question, kind, settings, value, text, text_for_anyone,
          comment, comment_for_anyone, document_ids, source,
        assessment_id, answered_at, customer_name, text_customer_name, comment_customer_name,
        wordings, tags, owner_id, review_on
      from library_answers where vendor_id = :vendorId`,
      },
    },
    deleteBy: 'vendorId',
  },
  published_answers: {
    export: {
      'published-answers': {
        sql: 'select id, published from published_answers where vendor_id = :vendorId and published is not null',
      },
    },
    deleteBy: 'vendorId',
  },
  library_vectors: {
    notExported: 'They are computed from the questions that are exported.',
    goesWith: 'library_answers',
  },
  library_uses: {
    notExported: 'It only links library answers to the assessment answers that are exported.',
    goesWith: 'library_answers',
  },
};
