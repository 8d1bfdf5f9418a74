export const answerAudiences = ['public', 'approved'] as const;
export type AnswerAudience = (typeof answerAudiences)[number];

export const trustPageLimits = { answers: 500, answersAtOnce: 50, updates: 200, subscribers: 5000 };

/** So many of each come with a profile, and are the first page of their lists. */
export const shownWithProfile = { answers: 10, updates: 3 };

export const logoPath = (logoId: string) => `/api/logos/${logoId}`;

/** By its readable address, if it has one. */
export const profilePath = ({ uniqueId, slug }: { uniqueId: string; slug?: string | null }) =>
  `/profile/${slug ?? uniqueId}`;
