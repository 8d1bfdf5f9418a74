import { startService, type Config } from '@attestry/service-kit';
import { askingRoutes } from './access-requests/asking';
import { republishGrants } from './access-requests/changes';
import { approvedDomainRoutes } from './access-requests/domains';
import { decidingRoutes } from './access-requests/deciding';
import { accessRequestTables } from './access-requests/tables';
import { schedulePurge } from './documents/purge';
import { republishDocuments } from './documents/republish';
import { documentRoutes } from './documents/routes';
import { documentTables } from './documents/tables';
import { uploadRoutes } from './documents/upload';
import { archiveRoutes } from './downloads/all-at-once';
import { republishDownloadCounts } from './downloads/republish';
import { downloadRoutes } from './downloads/routes';
import { downloadTables } from './downloads/tables';
import { feedbackAttachmentRoutes } from './feedback-attachments/routes';
import { feedbackAttachmentTables } from './feedback-attachments/tables';
import { createFiles } from './files/files';
import { fileTables } from './files/tables';
import { migrations } from './migrations';
import { ndaRoutes } from './ndas/routes';
import { ndaTables } from './ndas/tables';
import { passageRoutes } from './passages/routes';
import { passageTables } from './passages/tables';
import { exportRoutes } from './privacy/export';
import { purgeCompanies } from './privacy/purge';
import { scannerCheck } from './scanning/check';
import { createClamdScanner } from './scanning/clamd';
import { settings, type Documents } from './service';
import { shareOwnerRoutes } from './shares/owner-routes';
import { shareReaderRoutes } from './shares/reader-routes';
import { shareTables } from './shares/tables';
import { openFileStore, storeCheck } from './storage/open';
import { originalRoutes } from './originals/routes';
import { originalTables } from './originals/tables';

export { listStoredFiles, openStoredFiles } from './storage/for-backups';

async function setUp(service: Documents) {
  const { CLAMAV_URL } = service.settings;
  const store = await openFileStore(service.settings, service.log, { tryWriting: true });
  const files = createFiles(service, store, CLAMAV_URL ? createClamdScanner(CLAMAV_URL) : null);

  uploadRoutes(service, files);
  documentRoutes(service);
  republishDocuments(service);
  downloadRoutes(service, files);
  republishDownloadCounts(service);
  askingRoutes(service);
  decidingRoutes(service, files);
  republishGrants(service);
  approvedDomainRoutes(service);
  shareOwnerRoutes(service, files);
  shareReaderRoutes(service);
  archiveRoutes(service, files);
  ndaRoutes(service);
  passageRoutes(service, files);
  feedbackAttachmentRoutes(service, files);
  originalRoutes(service, files);
  schedulePurge(service, files);
  exportRoutes(service, files);
  purgeCompanies(service);
}

const tables = {
  ...fileTables,
  ...documentTables,
  ...accessRequestTables,
  ...shareTables,
  ...downloadTables,
  ...ndaTables,
  ...originalTables,
  ...passageTables,
  ...feedbackAttachmentTables,
};

export const schema = { name: 'documents', migrations, tables } as const;

export const checks = [storeCheck, scannerCheck];

export const start = (config: Config) => startService({ ...schema, settings, setUp }, config);
