import { styled } from 'styled-components';

const Tile = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  border-radius: 24%;
  background: var(--brand-soft);
  box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--brand-text) 16%, transparent);
  color: var(--brand-text);
  font-weight: 620;
  line-height: 1;
`;

/** A company's initial. */
export function Avatar({ name, size = 40 }: { name: string; size?: number }) {
  const initial = name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase() ?? '?';
  return (
    <Tile aria-hidden style={{ width: size, height: size, fontSize: size * 0.44 }}>
      {initial}
    </Tile>
  );
}
