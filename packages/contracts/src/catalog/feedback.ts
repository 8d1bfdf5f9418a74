export const feedbackTypes = [
  'bug-report',
  'feature-request',
  'existing-feature',
  'general',
] as const;
export type FeedbackType = (typeof feedbackTypes)[number];

export const feedbackStatuses = ['open', 'in-progress', 'resolved', 'closed'] as const;
export type FeedbackStatus = (typeof feedbackStatuses)[number];

export const nextFeedbackStatuses: Record<FeedbackStatus, readonly FeedbackStatus[]> = {
  open: ['in-progress', 'closed'],
  'in-progress': ['resolved'],
  resolved: ['closed'],
  closed: [],
};
