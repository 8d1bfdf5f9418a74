import { Briefcase, FileSpreadsheet, Flag, ListTodo, Send, Siren, Upload } from 'lucide-react';
import { useCompany } from '../../company/useCompany';
import { createPath } from '../../navigation/assessmentPaths';
import { newCampaignPath } from '../../navigation/campaignPaths';
import { customerQuestionnairesPath } from '../../navigation/customerPaths';
import { importPath, portfolioPath } from '../../navigation/portfolioPaths';
import { usePanes } from '../panes';
import type { Result } from './useRecords';

const portfolioTabs = [
  { tab: 'today', label: 'Today', icon: ListTodo, words: 'tasks' },
  { tab: 'findings', label: 'Findings', icon: Flag, words: 'risks' },
  { tab: 'answers', label: 'Suppliers’ Answers', icon: Briefcase, words: 'compare' },
  {
    tab: 'overview',
    label: 'Portfolio Overview',
    icon: Briefcase,
    words: 'programme report heat map',
  },
  { tab: 'schedule', label: 'Review Schedule', icon: Briefcase, words: 'reassess' },
  { tab: 'rubric', label: 'Tiering Rubric', icon: Briefcase, words: 'tiers' },
  { tab: 'fields', label: 'Custom Fields', icon: Briefcase, words: 'columns' },
];

/** The pages that have every word of `text` in their name, or among their other words. */
export function usePages(text: string): Result[] {
  const { dashboardPath: home, canEdit } = useCompany();
  const starts = [
    { label: 'New Assessment', icon: Send, href: createPath, words: 'send' },
    { label: 'New Campaign', icon: Siren, href: newCampaignPath(home), words: '' },
    { label: 'Import Suppliers', icon: Upload, href: importPath(home), words: 'upload' },
    {
      label: 'Answer a Customer’s File',
      icon: FileSpreadsheet,
      href: customerQuestionnairesPath(home, 'new'),
      words: 'upload new',
    },
  ];
  const pages = [
    ...Object.values(usePanes()).flat(),
    ...portfolioTabs.map(({ tab, ...page }) => ({ ...page, href: portfolioPath(home, { tab }) })),
    ...(canEdit ? starts : []),
  ];

  const asked = text.toLowerCase().split(/\s+/);
  const hasAll = (within: string) =>
    asked.every((word) => ` ${within.toLowerCase()}`.includes(` ${word}`));
  const named = pages.filter(({ label }) => hasAll(label));
  const others = pages.filter(
    (page) => !named.includes(page) && hasAll(`${page.label} ${page.words}`),
  );
  return [...named, ...others];
}
