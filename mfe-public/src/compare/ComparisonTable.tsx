import type { VendorProfile } from '@attestry/contracts/vendors';
import { IconButton, media, ScoreRing, VisuallyHidden } from '@attestry/ui';
import { X } from 'lucide-react';
import { styled } from 'styled-components';
import { NameLink } from '../vendors/VendorIdentity';
import { profilePath } from '../vendors/wording';
import { comparisonSections } from './rows';

const Table = styled.table`
  width: 100%;
  overflow: clip;
  border: 1px solid var(--border);
  border-radius: var(--radius-lg);
  border-spacing: 0;
  background: var(--surface);
  table-layout: fixed;

  th,
  td {
    padding: 10px var(--space-4);
    font-weight: 400;
    text-align: start;
  }

  thead th {
    position: sticky;
    top: var(--bar-height);
    z-index: 1;
    padding-block: var(--space-4);
    padding-right: var(--space-2);
    background: var(--surface);
    box-shadow: 0 1px var(--border);

    &:first-child {
      width: 176px;
    }
  }

  tbody tr > * {
    border-top: 1px solid var(--border);
  }

  tr > * + * {
    border-left: 1px solid var(--border);
  }

  th[scope='row'] {
    color: var(--text-secondary);
  }

  th[scope='rowgroup'] {
    background: var(--surface-muted);
    font-size: var(--text-sm);
    font-weight: 600;
  }

  /* Too narrow for columns: each row lists the companies, one to a line. */
  ${media.tablet} {
    &,
    thead,
    tbody,
    tr,
    th {
      display: block;
    }

    thead th {
      position: static;
      padding-block: var(--space-3);

      &:first-child {
        padding: 0;
      }
    }

    tbody tr:has(td) {
      padding-bottom: var(--space-2);
    }

    th[scope='row'] {
      padding-bottom: var(--space-1);
      color: var(--text);
      font-weight: 560;
    }

    && td {
      display: grid;
      grid-template-columns: minmax(0, 1fr) max(50%, 168px);
      align-items: center;
      gap: var(--space-3);
      padding-block: var(--space-1);
      border: 0;
      font-size: var(--text-sm);

      &::before {
        content: attr(data-company) / '';
        overflow: hidden;
        color: var(--text-muted);
        text-overflow: ellipsis;
        white-space: nowrap;
      }
    }

    tr > * + * {
      border-left: 0;
    }
  }

  @media print {
    thead th {
      position: static;
    }
  }
`;

const Company = styled.div`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 10px;

  a {
    display: -webkit-box;
    overflow: hidden;
    font-size: var(--text-md);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }
`;

interface ComparisonTableProps {
  vendors: readonly VendorProfile[];
  onRemove: (vendor: VendorProfile) => void;
}

export function ComparisonTable({ vendors, onRemove }: ComparisonTableProps) {
  return (
    <Table aria-label="Comparison">
      <thead>
        <tr>
          <th scope="col">
            <VisuallyHidden>Measure</VisuallyHidden>
          </th>
          {vendors.map((vendor) => (
            <th key={vendor.id} scope="col">
              <Company>
                <ScoreRing score={vendor.overallScore} grade={vendor.letterGrade} size={56} />
                <NameLink href={profilePath(vendor)} title={vendor.companyName}>
                  <bdi>{vendor.companyName}</bdi>
                </NameLink>
                <IconButton
                  icon={X}
                  label={`Remove ${vendor.companyName}`}
                  data-print="hide"
                  onClick={() => onRemove(vendor)}
                />
              </Company>
            </th>
          ))}
        </tr>
      </thead>
      {comparisonSections(vendors).map(({ title, rows }) => (
        <tbody key={title}>
          <tr>
            <th scope="rowgroup" colSpan={vendors.length + 1}>
              {title}
            </th>
          </tr>
          {rows.map(({ label, cell }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {vendors.map((vendor) => (
                <td key={vendor.id} data-company={vendor.companyName}>
                  {cell(vendor)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      ))}
    </Table>
  );
}
