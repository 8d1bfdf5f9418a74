import type { Stage } from './stage';

/** Asks for a company's penetration test. Returns the request's id. */
async function askForReport(stage: Stage, from: string, to: string): Promise<string> {
  const [{ client }, { uniqueId }] = [await stage.company(from), await stage.company(to)];
  const { documents } = await client.call('GET /api/vendors/:uniqueId', { params: { uniqueId } });
  const documentId = documents.find(({ category }) => category === 'penetration_test')?.id ?? '';

  const params = { documentId };
  const { nda } = await client.call('GET /api/documents/:documentId/nda', { params });
  const { id } = await client.call('POST /api/documents/:documentId/requests', {
    params,
    body: { message: 'We need this to finish our review before renewal.', acceptedNdaId: nda?.id },
  });
  return id;
}

const nda = `This is a fictional agreement, made as an example.

You will use our reports only to assess us as your supplier, and show them only to colleagues who need them for that.

You will delete your copies when we ask, or when our dealings end.`;

export async function requestDocuments(stage: Stage) {
  const [{ client }, buyer] = [await stage.company('supplier'), await stage.company('buyer')];
  await client.call('PUT /api/nda', { body: { text: nda } });
  await askForReport(stage, 'fictive', 'supplier');

  const accessRequestId = await askForReport(stage, 'buyer', 'supplier');
  const { documentId } = await client.call('POST /api/document-requests/:accessRequestId/grant', {
    params: { accessRequestId },
    body: { days: 90, stamp: true },
  });
  await buyer.client.call('GET /api/documents/:documentId/download', { params: { documentId } });
}

/** Something in each of the admin's three tabs. */
export async function giveAdminWork(stage: Stage) {
  const [visitor, admin] = [stage.robot.visitor(), await stage.admin()];

  for (const key of ['pretend', 'fable', 'supplier']) {
    await visitor.call('POST /api/vendors/:uniqueId/edit-request', {
      params: { uniqueId: (await stage.company(key)).uniqueId },
      body: {
        requesterName: 'Alex Example',
        requesterEmail: `alex@${key}.example`,
        reason: 'I have joined the security team and will keep this profile current.',
      },
    });
  }
  const { items } = await admin.call('GET /api/admin/edit-requests', {
    query: { search: 'supplier.example' },
  });
  for (const { id: editRequestId } of items) {
    await admin.call('POST /api/admin/edit-requests/:editRequestId/respond', {
      params: { editRequestId },
      body: { status: 'approved' },
    });
  }

  const renamed = await stage.company('phantom');
  await renamed.client.call('PATCH /api/vendors/:vendorId', {
    params: { vendorId: renamed.id },
    body: { companyName: 'Phantom Service Desk' },
  });
  await admin.call('POST /api/admin/vendors/:vendorId/send-back', {
    params: { vendorId: (await stage.company('draft')).id },
    body: { reason: 'Please describe the services that this profile covers.' },
  });

  await visitor.call('POST /api/feedback', {
    body: {
      type: 'feature-request',
      title: 'Filter by country',
      description: 'We may only use suppliers in some countries.',
    },
  });
  await visitor.call('POST /api/feedback', {
    body: {
      type: 'general',
      title: 'Clear scoring',
      description: 'Seeing the basis of each framework saved us a call.',
      email: 'alex@buyer.example',
    },
  });
}
