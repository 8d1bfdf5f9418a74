import type { VendorProfile } from '@attestry/contracts/vendors';
import { Facts, formatDate, UserText } from '@attestry/ui';
import { ProfileSection } from './ProfileSection';

function Website({ url }: { url: string }) {
  return (
    <a href={url} target="_blank" rel="noreferrer nofollow ugc">
      <bdi>{url.replace(/^https?:\/\/|\/$/g, '')}</bdi>
    </a>
  );
}

// Encoded, since an address may hold "?" or "&", which would add headers to the mail.
const mailTo = (address: string) => `mailto:${encodeURIComponent(address).replace('%40', '@')}`;

export function Overview({ vendor }: { vendor: VendorProfile }) {
  const { description, website, companySize, contactName, contactEmail, lastUpdated } = vendor;
  return (
    <ProfileSection title="Overview">
      {description && <UserText>{description}</UserText>}
      <Facts
        facts={[
          { label: 'Website', value: website && <Website url={website} /> },
          { label: 'Company size', value: companySize && `${companySize} employees` },
          { label: 'Last updated', value: formatDate(lastUpdated) },
          { label: 'Contact', value: contactName },
          {
            label: 'Contact email',
            value: contactEmail && <a href={mailTo(contactEmail)}>{contactEmail}</a>,
            wide: true,
          },
        ]}
      />
    </ProfileSection>
  );
}
