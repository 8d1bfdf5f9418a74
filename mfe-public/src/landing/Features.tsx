import { Heading, media, Stack, Text } from '@attestry/ui';
import { CalendarClock, FileSearch, Gauge, ListChecks } from 'lucide-react';
import { styled } from 'styled-components';
import { Lead, Section, SectionTitle } from './sections';

const features = [
  {
    icon: ListChecks,
    title: 'Standardised assessment',
    text: 'Every vendor answers the same 24 questions, each tied to NIST CSF, ISO 27001 and SOC 2 controls.',
  },
  {
    icon: Gauge,
    title: 'Security maturity scoring',
    text: 'One grade and six domain scores, worked out the same way for all, and always shown with their date.',
  },
  {
    icon: FileSearch,
    title: 'Efficient due diligence',
    text: 'Download policies, ask for audit reports, compare vendors side by side, or send a deeper assessment.',
  },
  {
    icon: CalendarClock,
    title: 'Continuous monitoring',
    text: 'When a document expires, the evidence-backed score falls that day and buyers are told. We scan nobody’s systems.',
  },
];

const Tiles = styled.ul`
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 1px;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: var(--radius-lg);
  background: var(--border);

  li {
    padding: var(--space-6);
    background: var(--surface);
  }

  svg {
    margin-bottom: var(--space-3);
    color: var(--brand-text);
  }

  ${media.tablet} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  ${media.phone} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

export function Features() {
  return (
    <Section aria-labelledby="features">
      <Stack gap={2}>
        <SectionTitle id="features">Tell a claim from a proof</SectionTitle>
        <Lead>
          Beside each claimed score stands a second, which counts only the answers that have a
          current document on file.
        </Lead>
      </Stack>
      <Tiles>
        {features.map(({ icon: Icon, title, text }) => (
          <Stack as="li" key={title} gap={2}>
            <Icon size={22} strokeWidth={1.5} />
            <Heading as="h3">{title}</Heading>
            <Text tone="secondary">{text}</Text>
          </Stack>
        ))}
      </Tiles>
    </Section>
  );
}
