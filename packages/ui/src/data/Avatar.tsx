import { logoPath } from '@attestry/contracts/catalog';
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

// White in both themes, since a logo is drawn for paper.
const Picture = styled.img`
  flex: none;
  border: 1px solid var(--border);
  border-radius: 24%;
  background: #fff;
  object-fit: contain;
`;

interface AvatarProps {
  name: string;
  logoId?: string | null;
  size?: number;
}

/** A company's logo, or else its initial. */
export function Avatar({ name, logoId, size = 40 }: AvatarProps) {
  if (logoId) return <Picture src={logoPath(logoId)} alt="" width={size} height={size} />;
  const initial = name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase() ?? '?';
  return (
    <Tile aria-hidden style={{ width: size, height: size, fontSize: size * 0.44 }}>
      {initial}
    </Tile>
  );
}
