import { eventually } from '@attestry/service-kit/testing';
// Not jest's global, since Playwright's tests call this too.
import { expect } from 'expect';
import { pdfWith } from './site';

/** The main job over HTTP. Returns a check that all it stored is still there. */
export async function doMainJob(site) {
  const [vendor, buyer] = [await site.newCompany(), await site.newCompany()];
  const bytes = pdfWith(['Information Security Policy']);
  await site.answerProfile(vendor, (position) => (position < 4 ? 'Partially' : 'Yes'));
  const { id: documentId } = await vendor.client.call('POST /api/vendors/:vendorId/documents', {
    params: { vendorId: vendor.id },
    body: { category: 'security_policy', title: 'Policy' },
    file: { name: 'policy.pdf', bytes },
  });
  await site.approve(vendor);

  const { id: assessmentId } = await site.invite(buyer, vendor.email);
  await site.answerAssessment(vendor, assessmentId, (position) => (position < 28 ? 'Yes' : 'No'));

  async function expectIntact() {
    const visitor = site.visitor();
    const { items } = await visitor.call('GET /api/vendors', {
      query: { search: vendor.companyName },
    });
    expect(items).toMatchObject([
      { uniqueId: vendor.uniqueId, overallScore: 92, letterGrade: 'A+' },
    ]);

    const download = await visitor.call('GET /api/documents/:documentId/download', {
      params: { documentId },
    });
    expect(Buffer.from(download).equals(bytes)).toBe(true);

    const read = ({ client }) =>
      client.call('GET /api/risk-assessments/:assessmentId', { params: { assessmentId } });
    const result = { status: 'completed', finalScore: 80, overallGrade: 'B' };
    expect(await read(vendor)).toMatchObject(result);
    expect(await read(buyer)).toMatchObject({ ...result, delivery: { status: 'sent' } });
  }

  await eventually(expectIntact);
  return { vendor, buyer, expectIntact };
}
