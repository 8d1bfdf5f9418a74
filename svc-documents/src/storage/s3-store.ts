import http from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { urlToHttpOptions } from 'node:url';
import { Client } from 'minio';
import { hasCode, type FileStore } from './file-store';

export interface S3Settings {
  endpoint: string;
  accessKey: string;
  secretKey: string;
  bucket: string;
  region: string;
}

export function createS3Store(settings: S3Settings, idleTimeoutMs = 30_000): FileStore {
  const { endpoint, bucket, region, accessKey, secretKey } = settings;
  const url = new URL(endpoint);
  const useSSL = url.protocol === 'https:';

  // The client has no deadline of its own: a silent server would hold a request for ever.
  function request(options: http.RequestOptions, onReply: (reply: http.IncomingMessage) => void) {
    const call = (useSSL ? https : http).request({ ...options, timeout: idleTimeoutMs }, onReply);
    call.on('timeout', () => call.destroy(new Error('The file store did not answer in time')));
    return call;
  }

  const client = new Client({
    endPoint: url.hostname,
    port: url.port ? Number(url.port) : undefined,
    useSSL,
    accessKey,
    secretKey,
    region,
    transport: { request: request as typeof http.request },
  });

  async function prepare() {
    if (await client.bucketExists(bucket)) return;
    await client.makeBucket(bucket, region).catch((error: unknown) => {
      // Another replica was first.
      if (!hasCode(error, 'BucketAlreadyOwnedByYou')) throw error;
    });
  }

  let isPrepared = false;
  async function prepareOnce() {
    if (!isPrepared) await prepare();
    isPrepared = true;
  }

  return {
    prepare,

    async put(key, content, size) {
      await prepareOnce();
      // `putObject` gathers 5 MB or more in memory, and never settles if a longer source fails.
      // One signed PUT streams, and leaves no unfinished parts to clear.
      const target = urlToHttpOptions(new URL(await client.presignedPutObject(bucket, key, 900)));
      const reply = await new Promise<http.IncomingMessage>((resolve, reject) => {
        const headers = { 'content-length': size };
        const call = request({ ...target, method: 'PUT', headers }, resolve).on('error', reject);
        pipeline(content, call).catch(reject);
        content.on('error', reject);
      });
      const body = await text(reply);
      if (reply.statusCode !== 200) {
        throw new Error(`The file store answered ${reply.statusCode}: ${body.slice(0, 300)}`);
      }
    },

    async get(key) {
      try {
        return await client.getObject(bucket, key);
      } catch (error) {
        if (hasCode(error, 'NoSuchKey', 'NoSuchBucket')) return null;
        throw error;
      }
    },

    async remove(key) {
      await prepareOnce();
      await client.removeObject(bucket, key);
    },
  };
}
