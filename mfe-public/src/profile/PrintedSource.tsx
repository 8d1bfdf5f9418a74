import type { VendorProfile } from '@attestry/contracts/vendors';
import { formatDate, today } from '@attestry/ui';
import { styled } from 'styled-components';
import { profilePath } from '../vendors/wording';

const OnPaper = styled.p`
  color: var(--text-muted);
  font-size: var(--text-xs);

  @media screen {
    display: none;
  }
`;

/** A printed profile goes in a due-diligence file, where it has to say when and whence. */
export function PrintedSource({ vendor }: { vendor: VendorProfile }) {
  // On a server there is no address, and nothing is printed.
  if (typeof location === 'undefined') return null;
  return (
    <OnPaper>
      Printed on {formatDate(today())} from {location.origin + profilePath(vendor)}
    </OnPaper>
  );
}
