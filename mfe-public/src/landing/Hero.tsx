import { ButtonLink, Container, media, plural, Row, Stack, useApiQuery } from '@attestry/ui';
import { ArrowRight, Search } from 'lucide-react';
import { styled } from 'styled-components';
import { FeaturedProfile } from './FeaturedProfile';
import { Lead } from './sections';

const Band = styled.div`
  overflow: hidden;
  border-bottom: 1px solid var(--border);
  background: var(--surface);
`;

const Columns = styled(Container)`
  display: grid;
  grid-template-columns: minmax(0, 1fr) 460px;
  align-items: center;
  gap: var(--space-16);
  padding-block: 72px;

  ${media.tablet} {
    grid-template-columns: minmax(0, 560px);
    gap: var(--space-10);
    padding-block: var(--space-10) var(--space-12);
  }
`;

const Pitch = styled(Stack)`
  z-index: 1;
`;

const Eyebrow = styled.p`
  color: var(--brand-text);
  font-weight: 560;
`;

const Headline = styled.h1`
  font-size: clamp(2.25rem, 4.6vw, 3.625rem);
  font-weight: 620;
  letter-spacing: -0.042em;
  line-height: 1.04;
  text-wrap: balance;

  span {
    white-space: nowrap;
  }
`;

/** Rings spread from behind the card, after the score's own. */
const Stage = styled.div`
  display: grid;
  position: relative;

  &::before {
    content: '';
    position: absolute;
    top: 50%;
    left: 50%;
    width: 1040px;
    height: 1040px;
    background:
      repeating-radial-gradient(transparent 0 51px, var(--brand-border) 52px, transparent 53px),
      radial-gradient(closest-side, var(--brand-soft) 55%, transparent);
    mask-image: radial-gradient(closest-side, black 35%, transparent);
    translate: -50% -50%;
  }

  > * {
    position: relative;
  }
`;

export function Hero() {
  const listed = useApiQuery('GET /api/stats').data?.listedVendors;

  return (
    <Band>
      <Columns>
        <Pitch gap={5}>
          <Eyebrow>
            Vendor due diligence
            {listed ? ` · ${plural(listed, 'profile')} listed` : ''}
          </Eyebrow>
          <Headline>
            Understand <span>third-party</span> cyber risk in minutes
          </Headline>
          <Lead>
            Suppliers answer once and publish a scored security profile with their documents. Buyers
            see what is claimed, what has evidence behind it, and what to ask next.
          </Lead>
          <Row gap={3}>
            <ButtonLink href="/signup" variant="primary" size="lg" iconAfter={ArrowRight}>
              Sign Up
            </ButtonLink>
            <ButtonLink href="/search" size="lg" icon={Search}>
              Search
            </ButtonLink>
          </Row>
        </Pitch>
        <Stage>
          <FeaturedProfile />
        </Stage>
      </Columns>
    </Band>
  );
}
