import { ButtonLink, Card, Grid, Heading, SectionHeader, Stack, Text } from '@attestry/ui';
import { Briefcase, Building2, FileSpreadsheet } from 'lucide-react';
import { styled } from 'styled-components';
import { useOwnVendor } from '../company/profile';
import { useCompany } from '../company/useCompany';
import { customerQuestionnairesPath } from '../navigation/customerPaths';
import { importPath } from '../navigation/portfolioPaths';
import { sectionPath } from '../supplying/profile/sections';

const Choice = styled(Card)`
  > a {
    align-self: start;
    margin-top: auto;
  }
`;

/** Asks a new company what it came for. Each choice ends in a result, with nobody else involved. */
export function FirstSteps() {
  const { dashboardPath } = useCompany();
  const choices = [
    {
      icon: Briefcase,
      title: 'Keep track of our suppliers',
      text: 'Bring the spreadsheet that you have now. You get a register with tiers, owners and what is due.',
      action: 'Import Suppliers',
      href: importPath(dashboardPath),
    },
    {
      icon: FileSpreadsheet,
      title: 'Answer a customer’s questionnaire',
      text: 'Bring their Excel or Word file. You draft it from your earlier answers, and get the same file back.',
      action: 'Answer a File',
      href: customerQuestionnairesPath(dashboardPath, 'new'),
    },
    {
      icon: Building2,
      title: 'Show customers our security',
      text: 'Answer a short questionnaire and add your documents. You get a profile to send them.',
      action: 'Publish a Profile',
      href: sectionPath(dashboardPath, 'company'),
      isDone: useOwnVendor().data?.status === 'pending',
    },
  ].filter(({ isDone }) => !isDone);

  return (
    <Stack as="section" aria-label="First steps" gap={3}>
      <SectionHeader
        title="What did you come to do?"
        description="Start with one. The others stay in the menu."
      />
      <Grid min={260}>
        {choices.map(({ icon: Icon, title, text, action, href }) => (
          <Choice key={href} gap={3}>
            <Icon size={24} color="var(--brand-text)" />
            <Heading as="h3" size="md">
              {title}
            </Heading>
            <Text tone="secondary">{text}</Text>
            <ButtonLink variant="primary" href={href}>
              {action}
            </ButtonLink>
          </Choice>
        ))}
      </Grid>
    </Stack>
  );
}
