// All that a buyer holds on one supplier. Each card is a feature of its own, in a folder beside
// this one.
import {
  ButtonLink,
  Card,
  hasStatus,
  MessagePage,
  Page,
  PageHeader,
  QueryView,
  SectionHeader,
  Skeleton,
  useApiQuery,
  usePage,
  useReadAhead,
} from '@attestry/ui';
import { Building2, ClipboardPen, Send } from 'lucide-react';
import { assessmentsRead } from '../../assessments/cache';
import { useCompany } from '../../company/useCompany';
import { BackLink } from '../../navigation/BackLink';
import {
  assessSupplierPath,
  portfolioPath,
  recordReviewPath,
} from '../../navigation/portfolioPaths';
import { useRememberSupplier, useWayBack } from '../../navigation/wayBack';
import { AgreementsCard } from '../agreements/AgreementsCard';
import { agreementsRead } from '../agreements/cache';
import { ContactsCard } from '../supplier-contacts/ContactsCard';
import { supplierDocumentsRead } from '../supplier-documents/cache';
import { DocumentsCard } from '../supplier-documents/DocumentsCard';
import { ServicesCard } from '../supplier-services/ServicesCard';
import { fieldsRead, supplierRead } from '../suppliers/cache';
import { History, historyPage } from '../suppliers/History';
import { DetailsCard } from './DetailsCard';
import { LatestResult } from './LatestResult';
import { ProfileLink } from './ProfileLink';
import { PublicProfileCard } from './PublicProfileCard';
import { StageNotice } from '../suppliers/StageNotice';
import { SupplierMenu } from './SupplierMenu';

export default function SupplierPage({ params }: { params: { supplierId: string } }) {
  const { supplierId } = params;
  const query = useApiQuery(supplierRead, { params: { supplierId } });
  useReadAhead(fieldsRead);
  useReadAhead(assessmentsRead, historyPage(supplierId, 1));
  useReadAhead(supplierDocumentsRead, { params: { supplierId } });
  useReadAhead(agreementsRead, { params: { supplierId } });
  const { canEdit, dashboardPath, isHost } = useCompany();
  const back = useWayBack().list ?? { href: portfolioPath(dashboardPath), label: 'My Portfolio' };
  const { data } = query;
  const name = data?.companyName ?? 'Company';
  usePage(name);
  useRememberSupplier(name);

  if (hasStatus(query.error, 404)) {
    return (
      <MessagePage icon={Building2} title="This company is not in your portfolio">
        <ButtonLink href={portfolioPath(dashboardPath)}>Back to My Portfolio</ButtonLink>
      </MessagePage>
    );
  }
  return (
    <Page>
      <BackLink href={back.href}>{back.label}</BackLink>
      <PageHeader
        title={<bdi>{name}</bdi>}
        description={
          data && <bdi>{data.services.map(({ name }) => name).join(' · ') || data.industry}</bdi>
        }
        actions={
          data &&
          canEdit && (
            <>
              <SupplierMenu supplier={data} backTo={back.href} />
              {data.lifecycle !== 'offboarded' && (
                <>
                  <ButtonLink icon={ClipboardPen} href={recordReviewPath(dashboardPath, data)}>
                    Record a Review
                  </ButtonLink>
                  <ButtonLink variant="primary" icon={Send} href={assessSupplierPath(data)}>
                    Send Assessment
                  </ButtonLink>
                </>
              )}
            </>
          )
        }
      />
      <QueryView query={query} skeleton={<Skeleton height={320} />}>
        {(supplier) => (
          <>
            <StageNotice supplier={supplier} />
            <LatestResult supplier={supplier} />
            <DetailsCard supplier={supplier} />
            <ServicesCard supplier={supplier} />
            <Card as="section" aria-label="Assessment history">
              <SectionHeader title="Assessment history" />
              <History supplier={supplier} />
            </Card>
            <DocumentsCard supplierId={supplier.id} />
            <AgreementsCard supplierId={supplier.id} />
            <ContactsCard supplier={supplier} />
            {supplier.listed && <PublicProfileCard uniqueId={supplier.uniqueId} />}
            {canEdit && !isHost && <ProfileLink supplier={supplier} />}
          </>
        )}
      </QueryView>
    </Page>
  );
}
