import type { Page } from '@attestry/contracts';
import { findFramework } from '@attestry/contracts/catalog';
import type { DeclaredFramework, VendorCard } from '@attestry/contracts/vendors';
import { formatMonth, formatNumber, plural, type Tone } from '@attestry/ui';
import { BadgeCheck, CalendarX, PenLine, type LucideIcon } from 'lucide-react';

export { profilePath } from '@attestry/contracts/catalog';

export const foundProfiles = ({ total, capped }: Page<unknown>) =>
  `Found ${capped ? `${formatNumber(total)}+ security profiles` : plural(total, 'security profile')}`;

/** A score is the vendor's own claim, and always says so. */
export const scoreBasis = ({ overallScore, lastAssessmentDate }: VendorCard) =>
  overallScore !== null && lastAssessmentDate
    ? `Self-assessed ${formatMonth(lastAssessmentDate)}`
    : 'Not assessed yet';

export const domainScores = ({ assessments }: VendorCard) =>
  assessments.map(({ domain, domainScore }) => ({ label: domain, score: domainScore }));

export const shortFrameworkName = ({ value, framework }: DeclaredFramework) =>
  findFramework(value)?.shortLabel ?? framework;

export const frameworkBases: Record<
  DeclaredFramework['basis'],
  { label: string; tone: Tone; icon: LucideIcon }
> = {
  evidence_on_file: { label: 'Evidence on file', tone: 'success', icon: BadgeCheck },
  self_declared: { label: 'Self-declared', tone: 'neutral', icon: PenLine },
  evidence_expired: { label: 'Evidence expired', tone: 'warning', icon: CalendarX },
};
