/** In order. Each step but the last has one of the six milestones. */
export const steps = [
  { id: 'company', label: 'Company Information', milestone: 'basicInfo' },
  { id: 'verification', label: 'Email Verification', milestone: 'emailVerified' },
  { id: 'partners', label: 'Key Partners', milestone: 'partnersAdded', optional: true },
  {
    id: 'frameworks',
    label: 'Compliance Frameworks',
    milestone: 'complianceSelected',
    optional: true,
  },
  { id: 'assessment', label: 'Security Assessment', milestone: 'assessmentComplete' },
  { id: 'documents', label: 'Document Upload', milestone: 'documentsUploaded', optional: true },
  { id: 'complete', label: 'Profile Complete', milestone: null },
] as const;

export type StepId = (typeof steps)[number]['id'];
export type Milestone = NonNullable<(typeof steps)[number]['milestone']>;

const milestones = steps.flatMap(({ milestone }) => milestone ?? []);

export const percentDone = (reached: readonly Milestone[]) =>
  Math.round(
    (milestones.filter((each) => reached.includes(each)).length / milestones.length) * 100,
  );
