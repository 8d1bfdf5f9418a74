import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { gradeColor, shades } from './colors';

const Frame = styled.div`
  display: grid;
  flex: none;
  place-items: center;
  font-variant-numeric: tabular-nums;
  line-height: 1.1;
  text-align: center;

  > * {
    grid-area: 1 / 1;
  }

  svg {
    rotate: -90deg;
  }

  circle {
    fill: none;
    transition: stroke-dasharray 400ms ease-out;
  }

  b {
    display: block;
    font-weight: 650;
    letter-spacing: -0.03em;
  }

  small {
    color: var(--text-secondary);
    font-size: max(0.44em, 11px);
    font-weight: 520;
  }
`;

interface RingProps {
  label: string;
  percent: number;
  size: number;
  color: string;
  children: ReactNode;
}

function Ring({ label, percent, size, color, children }: RingProps) {
  const strokeWidth = Math.max(4, Math.round(size / 15));
  const circle = { cx: size / 2, cy: size / 2, r: (size - strokeWidth) / 2, strokeWidth };
  return (
    <Frame role="img" aria-label={label} style={{ width: size, fontSize: size * 0.3 }}>
      <svg width={size} height={size} aria-hidden>
        <circle {...circle} stroke="var(--surface-strong)" />
        {percent > 0 && (
          <circle
            {...circle}
            stroke={color}
            strokeLinecap="round"
            pathLength={100}
            strokeDasharray={`${percent} 100`}
          />
        )}
      </svg>
      <div>{children}</div>
    </Frame>
  );
}

interface ScoreRingProps {
  score: number | null;
  grade: string | null;
  /** In pixels. */
  size?: number;
}

export function ScoreRing({ score, grade, size = 120 }: ScoreRingProps) {
  const { fill, text } = shades(gradeColor(grade));
  const label = score === null ? 'Not scored' : `Score ${score}%${grade ? `, grade ${grade}` : ''}`;
  return (
    <Ring label={label} percent={score ?? 0} size={size} color={fill}>
      <b style={{ color: text }}>{grade ?? '–'}</b>
      {score !== null && <small style={{ display: 'block' }}>{score}%</small>}
    </Ring>
  );
}

/** How far along something is, in the brand colour: progress is not a grade. */
export function ProgressRing(props: { label: string; percent: number; size?: number }) {
  const { label, percent, size = 56 } = props;
  return (
    <Ring label={`${label}: ${percent}%`} percent={percent} size={size} color="var(--brand)">
      <b style={{ fontSize: '0.8em' }}>{percent}%</b>
    </Ring>
  );
}
