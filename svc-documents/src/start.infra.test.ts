import { once } from 'node:events';
import { createServer } from 'node:net';
import { hours, newId } from '@attestry/service-kit';
import { member, ok, visitor } from '@attestry/service-kit/testing';
import { Client } from 'minio';
import { paddedPdf, pdf } from './testing/fixtures';
import { documentsUnderTest } from './testing/harness';

const env = {
  S3_ENDPOINT: process.env.TEST_S3_ENDPOINT,
  S3_ACCESS_KEY: process.env.TEST_S3_ACCESS_KEY,
  S3_SECRET_KEY: process.env.TEST_S3_SECRET_KEY,
  S3_BUCKET: `test-${newId()}`,
  CLAMAV_URL: process.env.TEST_CLAMAV_URL,
};
const { service, upload, download, remove, list, newDocument, stored, after } =
  documentsUnderTest(env);

const { hostname: endPoint, port } = new URL(env.S3_ENDPOINT);
const keys = { accessKey: env.S3_ACCESS_KEY, secretKey: env.S3_SECRET_KEY };
const minio = new Client({ endPoint, port: Number(port), useSSL: false, ...keys });
const objects = () => minio.listObjectsV2(env.S3_BUCKET).toArray();

it('scans 10 MB, keeps it in the bucket, serves it whole and erases it', async () => {
  const bytes = paddedPdf(10_485_760);
  const { owner, id } = await newDocument({ bytes });
  expect(await objects()).toMatchObject([{ size: bytes.length }]);
  expect((await stored()).files).toEqual([]);
  expect((await download(visitor, id)).bytes.equals(bytes)).toBe(true);

  ok(await remove(owner, id));
  await after(hours(2));
  expect(await objects()).toEqual([]);
});

it('stores nothing that clamd flags', async () => {
  const reply = await upload(member(), { bytes: pdf(process.env.TEST_CLAMAV_MARKER) });
  expect(reply.body.code).toBe('infected');
  expect(await objects()).toEqual([]);
});

it('answers 503 and lists nothing while the file store is down', async () => {
  const broken = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(broken, 'listening');
  await service.restart({ S3_ENDPOINT: `http://127.0.0.1:${broken.address().port}` });
  const owner = member();
  expect((await upload(owner)).status).toBe(503);
  expect(ok(await list(owner))).toEqual([]);
  broken.close();

  await service.restart();
  await after(hours(2));
  expect((await stored()).rows).toEqual([]);
});

it('names the setting when the keys are wrong', async () => {
  await expect(service.restart({ S3_SECRET_KEY: 'wrong' })).rejects.toThrow('S3_SECRET_KEY');
  await service.restart();
});
