import { crc32, deflateSync } from 'node:zlib';
import { newId } from '@attestry/service-kit';
import JPEG from 'jpeg-js';
import { PNG } from 'pngjs';
import { ok, refusalOf, vendorsUnderTest } from '../../testing';
import { logoFile } from './testing/fixture';

const { browser, newCompany, listedCompany, asAdmin, lastEvent } = vendorsUnderTest();

const read = (uniqueId, call = browser()) =>
  call('GET /api/vendors/:uniqueId', { params: { uniqueId } });
const logo = (logoId, call = browser()) => call('GET /api/logos/:logoId', { params: { logoId } });
const setAddress = ({ call }, slug) => call('PUT /api/trust-page/address', { body: { slug } });
const decide = async (step, { params }) =>
  ok(
    await asAdmin(`POST /api/admin/vendors/:vendorId/${step}`, {
      params,
      body: { reason: 'Not yours.' },
    }),
  );
const newSlug = () => `acme-${newId()}`;

function upload({ call }, bytes = logoFile.bytes) {
  const rawBody = new FormData();
  rawBody.set('file', new Blob([bytes]), 'logo.png');
  return call('PUT /api/trust-page/logo', { rawBody });
}

describe('an address', () => {
  test('waits for an admin, and every one that was public keeps working', async () => {
    const [company, first, second] = [await listedCompany(), newSlug(), newSlug()];
    expect(ok(await setAddress(company, first.toUpperCase()))).toMatchObject({
      slug: null,
      pendingChanges: { slug: first },
    });
    expect(
      await lastEvent('vendor.changes-requested', (it) => it.vendorId === company.id),
    ).toMatchObject({ newSlug: first });
    expect((await read(first)).status).toBe(404);

    await decide('approve', company);
    ok(await setAddress(company, second));
    await decide('approve', company);
    for (const name of [company.uniqueId, first, second, second.toUpperCase()]) {
      expect(ok(await read(name))).toMatchObject({ id: company.id, slug: second });
    }
    expect(refusalOf(await setAddress(await newCompany(), first))).toBe('409 duplicate');

    await decide('delist', company);
    expect((await read(first)).status).toBe(404);
  });

  test('that was refused, or never public, is free again', async () => {
    const [listed, pending, slug] = [await listedCompany(), await newCompany(), newSlug()];
    ok(await setAddress(listed, slug));
    expect((await setAddress(pending, slug)).status).toBe(409);
    await decide('send-back', listed);

    expect(ok(await setAddress(pending, slug)).slug).toBe(slug);
    ok(await setAddress(pending, ''));
    ok(await setAddress(listed, slug));
  });

  test("cannot be another company's id, or anything but plain words", async () => {
    const [company, other] = [await newCompany(), await listedCompany()];
    expect((await setAddress(company, other.uniqueId)).status).toBe(409);
    for (const slug of ['a', 'a b', 'a/b', '-ab', 'bаnk'])
      expect((await setAddress(company, slug)).status).toBe(400);
  });
});

describe('a logo', () => {
  test('is for insiders until it is approved, and is hidden by delisting', async () => {
    const company = await listedCompany();
    const { logoId } = ok(await upload(company)).pendingChanges;
    expect(ok(await read(company.uniqueId)).logoId).toBeNull();
    expect((await logo(logoId)).status).toBe(404);
    expect((await logo(logoId, asAdmin)).status).toBe(200);

    await decide('approve', company);
    expect((await logo(logoId)).headers.get('content-type')).toBe('image/png');
    await decide('delist', company);
    expect((await logo(logoId)).status).toBe(404);
  });

  test('that waits is withdrawn first, and the approved one then goes at once', async () => {
    const company = await newCompany();
    const { logoId } = ok(await upload(company));
    await decide('approve', company);
    const waiting = ok(await upload(company)).pendingChanges.logoId;

    const remove = async () => ok(await company.call('DELETE /api/trust-page/logo'));
    expect(await remove()).toMatchObject({ logoId, pendingChanges: null });
    expect((await logo(waiting, company.call)).status).toBe(404);
    expect(await remove()).toMatchObject({ logoId: null, pendingChanges: null });
  });

  test('is drawn again, small, with nothing else that the file held', async () => {
    const company = await newCompany();
    const photo = JPEG.encode({
      width: 1024,
      height: 512,
      data: Buffer.alloc(1024 * 512 * 4, 200),
      comments: ['a secret'],
    }).data;
    const served = (await logo(ok(await upload(company, photo)).logoId, company.call)).bytes;

    expect(photo.includes('a secret')).toBe(true);
    expect(served.includes('a secret')).toBe(false);
    expect(PNG.sync.read(served)).toMatchObject({ width: 256, height: 128 });
  });

  test('that is no whole PNG or JPEG, or unpacks to too much, is refused', async () => {
    const company = await newCompany();
    for (const bytes of [
      '<svg xmlns="http://www.w3.org/2000/svg"/>',
      logoFile.bytes.subarray(0, 40),
    ]) {
      expect(refusalOf(await upload(company, Buffer.from(bytes)))).toBe('415 unsupported_type');
    }

    const chunk = (type, data) => {
      const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
      bytes.writeUInt32BE(data.length);
      bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
      return bytes;
    };
    // 16,000 pixels each way, at one bit each.
    const huge = Buffer.concat([
      logoFile.bytes.subarray(0, 8),
      chunk('IHDR', Buffer.from('00003e8000003e800100000000', 'hex')),
      chunk('IDAT', deflateSync(Buffer.alloc(2001 * 16_000))),
      chunk('IEND', Buffer.alloc(0)),
    ]);
    expect(refusalOf(await upload(company, huge))).toBe('413 too_large');
  });
});

test('what is changed while a company waits to be deleted waits for an admin once that is undone', async () => {
  const [company, slug] = [await newCompany(), newSlug()];
  const { logoId } = ok(await upload(company));
  await decide('approve', company);
  ok(await company.call('POST /api/company/deletion', { body: { editCode: company.editCode } }));
  ok(await upload(company));
  ok(await setAddress(company, slug));
  ok(await company.call('DELETE /api/company/deletion'));

  expect(ok(await read(company.uniqueId))).toMatchObject({ logoId, slug: null });
  expect([(await logo(logoId)).status, (await read(slug)).status]).toEqual([200, 404]);
});
