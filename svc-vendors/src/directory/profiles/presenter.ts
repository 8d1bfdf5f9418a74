import { evidenceScoreAt } from '@attestry/contracts/catalog';
import type { OwnVendor, VendorCard } from '@attestry/contracts/vendors';
import { days, later, type Caller } from '@attestry/service-kit';
import type { Details } from './details';
import { isShownInPublic, presentDocument, presentFramework } from './document-presenter';

const scoreLabels = [
  { from: 95, label: 'Excellent' },
  { from: 85, label: 'Very Good' },
  { from: 75, label: 'Good' },
  { from: 65, label: 'Fair' },
  { from: 0, label: 'Needs Improvement' },
];

const labelOf = (score: number | null) =>
  scoreLabels.find(({ from }) => score !== null && score >= from)?.label ?? null;

function freshness({ vendor, now }: Details): VendorCard['freshness'] {
  if (later(vendor.createdAt, days(30)) > now) return 'new';
  return later(vendor.updatedAt, days(7)) > now ? 'recently_updated' : null;
}

function presentPublicFacts(details: Details): VendorCard {
  const { vendor, activity } = details;
  return {
    id: vendor.id,
    uniqueId: vendor.uniqueId,
    slug: vendor.slug,
    logoId: vendor.logoId,
    companyName: vendor.companyName,
    industry: vendor.industry,
    companySize: vendor.companySize,
    website: vendor.website,
    description: vendor.description,
    location: vendor.location,
    status: vendor.status,
    isPublished: vendor.status === 'listed',
    approved: vendor.status === 'listed',
    isPendingApproval: vendor.status === 'pending',
    overallScore: vendor.overallScore,
    securityScore: vendor.overallScore,
    evidenceScore: evidenceScoreAt(vendor.overallScore, vendor.evidenceSteps, details.now),
    letterGrade: vendor.letterGrade,
    riskLevel: vendor.riskLevel,
    scoreLabel: labelOf(vendor.overallScore),
    lastAssessmentDate: vendor.assessedAt?.toISOString() ?? null,
    viewCount: activity.views,
    profileViews: activity.views,
    downloadCount: activity.downloads,
    documentDownloads: activity.downloads,
    freshness: freshness(details),
    createdAt: vendor.createdAt.toISOString(),
    updatedAt: vendor.updatedAt.toISOString(),
    lastUpdated: vendor.updatedAt.toISOString(),
    assessments: vendor.domainScores,
    achievements: vendor.achievements,
    frameworks: vendor.frameworks.map((value) => presentFramework(value, details)),
    partners: details.partners,
  };
}

export function presentCard(details: Details, caller: Caller): VendorCard {
  const { contactName, contactEmail } = details.vendor;
  const contact = caller.account && { contactName, contactEmail, email: contactEmail };
  return { ...presentPublicFacts(details), ...contact };
}

export const presentProfile = (details: Details, caller: Caller) => ({
  ...presentCard(details, caller),
  documents: details.documents
    .filter(isShownInPublic)
    .map((document) => presentDocument(document, details.now)),
});

export function presentOwnVendor(details: Details, email: string): OwnVendor {
  const { vendor, documents, now } = details;
  return {
    ...presentPublicFacts(details),
    email,
    contactName: vendor.contactName,
    contactEmail: vendor.contactEmail,
    documents: documents.map((document) => presentDocument(document, now)),
    selectedFrameworks: vendor.frameworks,
    pendingChanges: vendor.pendingChanges,
    reviewNote: vendor.reviewNote,
  };
}
