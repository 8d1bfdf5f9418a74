export const listPath = '/risk-assessment';
export const createPath = '/risk-assessment/new';
export const assessmentPath = ({ id }: { id: string }) => `/risk-assessment/${id}`;

export const findingPath = (assessmentId: string, findingId: string) =>
  `${assessmentPath({ id: assessmentId })}?tab=findings&finding=${findingId}`;
