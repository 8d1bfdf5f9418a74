import { join } from 'node:path';
import { StartError, type Log } from '@attestry/service-kit';
import type { StoreSettings } from '../service';
import { hasCode, type FileStore } from './file-store';
import { createFolderStore } from './folder-store';
import { createS3Store } from './s3-store';

export async function openFileStore(settings: StoreSettings, log: Log): Promise<FileStore> {
  const { DATA_DIR, S3_ENDPOINT, S3_ACCESS_KEY, S3_SECRET_KEY, S3_BUCKET, S3_REGION } = settings;

  if (!S3_ENDPOINT) {
    if (!DATA_DIR) throw new StartError('S3_ENDPOINT or DATA_DIR must be set.');
    return createFolderStore(join(DATA_DIR, 'files'));
  }

  if (!S3_ACCESS_KEY || !S3_SECRET_KEY) {
    throw new StartError('S3_ACCESS_KEY and S3_SECRET_KEY must be set with S3_ENDPOINT.');
  }
  const store = createS3Store({
    endpoint: S3_ENDPOINT,
    accessKey: S3_ACCESS_KEY,
    secretKey: S3_SECRET_KEY,
    bucket: S3_BUCKET,
    region: S3_REGION,
  });
  await store.prepare().catch((err: unknown) => {
    if (hasCode(err, 'AccessDenied', 'InvalidAccessKeyId', 'SignatureDoesNotMatch')) {
      throw new StartError('S3_ACCESS_KEY and S3_SECRET_KEY must give access to S3_BUCKET.');
    }
    log.warn({ err }, 'The file store is not answering: uploads and downloads fail until it does');
  });
  return store;
}
