import type { VendorProfile } from '@attestry/contracts/vendors';
import {
  Actions,
  Avatar,
  ButtonLink,
  Heading,
  plural,
  Row,
  Stack,
  useHost,
  useSession,
} from '@attestry/ui';
import { Building2, Columns2, Download, Eye, MapPin, Send } from 'lucide-react';
import { styled } from 'styled-components';
import { comparePath } from '../compare/selection';
import { FreshnessBadge } from '../vendors/VendorIdentity';
import { ShareButton } from './ShareButton';

const Identity = styled(Row)`
  flex: 999 1 420px;
`;

const Buttons = styled(Actions)`
  flex: 1 1 auto;
  justify-content: flex-start;
`;

const Details = styled.ul`
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-4);
  color: var(--text-secondary);
  font-size: var(--text-sm);

  li {
    display: flex;
    gap: 6px;
  }

  svg {
    margin-top: 3px;
    color: var(--text-muted);
  }
`;

export function ProfileHeader({ vendor }: { vendor: VendorProfile }) {
  const { uniqueId, industry, location, viewCount, downloadCount } = vendor;
  const name = vendor.companyName || 'Unnamed company';
  const isOwn = useSession()?.vendor?.id === vendor.id;
  const host = useHost();
  const details = [
    { Icon: Building2, text: industry },
    { Icon: MapPin, text: location },
    { Icon: Eye, text: `${plural(viewCount, 'view')} this month` },
    { Icon: Download, text: `${plural(downloadCount, 'download')} this month` },
  ];

  return (
    <Row gap={5}>
      <Identity gap={4} align="flex-start" wrap={false}>
        <Avatar name={name} logoId={vendor.logoId} size={60} />
        <Stack gap={1}>
          <Row gap={3}>
            <Heading as="h1" size="2xl">
              <bdi>{name}</bdi>
            </Heading>
            <FreshnessBadge vendor={vendor} />
          </Row>
          <Details>
            {details.map(
              ({ Icon, text }, index) =>
                text && (
                  <li key={index}>
                    <Icon size={14} />
                    <bdi>{text}</bdi>
                  </li>
                ),
            )}
          </Details>
        </Stack>
      </Identity>
      {vendor.status === 'listed' && (
        <Buttons data-print="hide">
          <ShareButton vendor={vendor} />
          {!host && (
            <ButtonLink href={comparePath([uniqueId])} icon={Columns2}>
              Compare
            </ButtonLink>
          )}
          {!isOwn && !host && (
            <ButtonLink href={`/risk-assessment?target=${uniqueId}`} variant="primary" icon={Send}>
              Request Assessment
            </ButtonLink>
          )}
        </Buttons>
      )}
    </Row>
  );
}
