import {
  findingStatusLabels,
  outcomeLabels,
  standingLabels,
  type AssessmentSummary,
} from '@attestry/contracts/assessments';
import { formatDate, useApiQuery } from '@attestry/ui';
import { keepPreviousData } from '@tanstack/react-query';
import {
  Briefcase,
  ClipboardCheck,
  FileSpreadsheet,
  FileText,
  Flag,
  LibraryBig,
  ListChecks,
  Siren,
  type LucideIcon,
} from 'lucide-react';
import { isToReview, statusLooks } from '../../assessments/badges';
import { assessmentsRead } from '../../assessments/cache';
import { otherPartyOf } from '../../assessments/parties';
import { campaignsRead } from '../../buying/campaigns/cache';
import { questionnairesRead } from '../../buying/questionnaires/cache';
import { suppliersRead } from '../../buying/suppliers/cache';
import { documentsRead } from '../../company/cache';
import { useCompany } from '../../company/useCompany';
import { assessmentPath, findingPath } from '../../navigation/assessmentPaths';
import { campaignPath } from '../../navigation/campaignPaths';
import { customerQuestionnairesPath } from '../../navigation/customerPaths';
import { supplierPath } from '../../navigation/portfolioPaths';
import { answerLibraryRead } from '../../supplying/answer-library/cache';
import { listRead as customerFilesRead } from '../../supplying/customer-questionnaires/queries';

export interface Result {
  label: string;
  detail?: string | null;
  icon: LucideIcon;
  href: string;
}

/** In the words of its row in the list. */
function stateOf(assessment: AssessmentSummary) {
  const { status, overdue, decision } = assessment;
  if (overdue) return standingLabels.overdue;
  if (isToReview(assessment)) return standingLabels.to_review;
  return decision ? outcomeLabels[decision] : statusLooks[status].label;
}

/** The first few of each kind of record. Each list's own search decides what matches. */
export function useRecords(search: string) {
  const { id: vendorId, dashboardPath: home } = useCompany();
  const query = { search, pageSize: 5 };
  const params = { vendorId };
  const options = { enabled: search !== '', placeholderData: keepPreviousData, retry: false };

  const reads = {
    suppliers: useApiQuery(
      suppliersRead,
      { params, query: { ...query, lifecycle: 'all' } },
      options,
    ),
    assessments: useApiQuery(assessmentsRead, { query }, options),
    findings: useApiQuery('GET /api/findings', { query }, options),
    campaigns: useApiQuery(campaignsRead, { query }, options),
    questionnaires: useApiQuery(questionnairesRead, { query }, options),
    files: useApiQuery(customerFilesRead, { query }, options),
    answers: useApiQuery(answerLibraryRead, { query }, options),
    documents: useApiQuery(documentsRead, { params, query }, options),
    held: useApiQuery('GET /api/suppliers/documents', { query }, options),
  };

  const groups: Record<string, Result[] | undefined> = {
    Suppliers: reads.suppliers.data?.items.map((supplier) => ({
      label: supplier.name,
      detail: supplier.lifecycle === 'offboarded' ? 'Offboarded' : supplier.service,
      icon: Briefcase,
      href: supplierPath(home, supplier),
    })),
    Assessments: reads.assessments.data?.items.map((assessment) => ({
      label: otherPartyOf(assessment),
      detail: `${assessment.questionnaireName} · ${stateOf(assessment)}`,
      icon: ClipboardCheck,
      href: assessmentPath(assessment),
    })),
    Findings: reads.findings.data?.items.map(
      ({ id, assessmentId, title, supplierName, status }) => ({
        label: title,
        detail: `${supplierName} · ${findingStatusLabels[status]}`,
        icon: Flag,
        href: findingPath(assessmentId, id),
      }),
    ),
    Campaigns: reads.campaigns.data?.items.map(({ id, title, createdAt }) => ({
      label: title,
      detail: formatDate(createdAt),
      icon: Siren,
      href: campaignPath(home, id),
    })),
    Questionnaires: reads.questionnaires.data?.items.map(({ id, name }) => ({
      label: name,
      icon: ListChecks,
      href: `${home}/questionnaires/${id}`,
    })),
    'Customer files': reads.files.data?.items.map(({ id, name, customerName }) => ({
      label: customerName,
      detail: name,
      icon: FileSpreadsheet,
      href: customerQuestionnairesPath(home, id),
    })),
    Documents: [
      ...(reads.documents.data?.items ?? []).map(({ title }) => ({
        label: title,
        detail: 'Your own',
        icon: FileText,
        href: `${home}/documents?${new URLSearchParams({ search: title }).toString()}`,
      })),
      ...(reads.held.data?.items ?? []).map(({ title, supplierId, supplierName }) => ({
        label: title,
        detail: supplierName,
        icon: FileText,
        href: supplierPath(home, { id: supplierId }),
      })),
    ],
    Answers: reads.answers.data?.items.map(({ id, question }) => ({
      label: question,
      icon: LibraryBig,
      href: `${home}/library/${id}`,
    })),
  };

  const all = Object.values(reads);
  return {
    groups: search ? groups : {},
    isSearching: all.some(({ isFetching }) => isFetching),
    error: all.find(({ error }) => error)?.error,
  };
}
