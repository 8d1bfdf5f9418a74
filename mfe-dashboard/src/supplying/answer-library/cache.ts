import { cacheTag, taggedRead } from '@attestry/ui';

export const answerLibraryTag = cacheTag();
/** Apart from the list, so that deleting an answer does not read it again. */
export const libraryAnswerTag = cacheTag();

export const answerLibraryRead = taggedRead('GET /api/answer-library', answerLibraryTag);
export const publishedRead = taggedRead('GET /api/answer-library/published', answerLibraryTag);
export const publishedSummaryRead = taggedRead(
  'GET /api/answer-library/published/summary',
  answerLibraryTag,
);
export const libraryTagsRead = taggedRead('GET /api/answer-library/tags', answerLibraryTag);
export const libraryAnswerRead = taggedRead(
  'GET /api/answer-library/:libraryAnswerId',
  libraryAnswerTag,
);
export const fileHoldersRead = taggedRead(
  'GET /api/answer-library/:libraryAnswerId/file-holders',
  libraryAnswerTag,
);
