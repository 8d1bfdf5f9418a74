import { startService, type Config } from '@attestry/service-kit';
import { askingRoutes } from './access-requests/asking';
import { decidingRoutes } from './access-requests/deciding';
import { downloadRoutes } from './downloads/routes';
import { feedbackAttachmentRoutes } from './feedback-attachments/routes';
import { createFiles } from './files/files';
import { schedulePurge } from './files/purge';
import { libraryRoutes } from './library/routes';
import { uploadRoutes } from './library/upload';
import { migrations } from './migrations';
import { createClamdScanner } from './scanning/clamd';
import { settings, type Documents } from './service';
import { openFileStore } from './storage/open';

async function setUp(service: Documents) {
  const { CLAMAV_URL } = service.settings;
  const store = await openFileStore(service);
  const files = createFiles(service, store, CLAMAV_URL ? createClamdScanner(CLAMAV_URL) : null);

  uploadRoutes(service, files);
  libraryRoutes(service);
  downloadRoutes(service, files);
  askingRoutes(service);
  decidingRoutes(service);
  feedbackAttachmentRoutes(service, files);
  schedulePurge(service, files);
}

export const start = (config: Config) =>
  startService({ name: 'documents', settings, migrations, setUp }, config);
