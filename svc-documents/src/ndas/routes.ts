// The terms that a reader accepts before asking for a document. Each acceptance names the version
// that was read.
import type { NdaAcceptance } from '@attestry/contracts/documents';
import { days, mapPage, newId, notFound, paginate, type Limit } from '@attestry/service-kit';
import { isOnListedProfile } from '../documents/listing';
import { findDocument } from '../documents/store';
import type { Documents } from '../service';
import { currentNda, hasAccepted, latestWording, ndas, type NdaRow } from './store';

// Every wording is kept.
const rewordings: Limit = {
  name: 'nda-wordings',
  max: 50,
  window: days(1),
  message: 'The agreement has been changed many times today.',
};

const present = (nda: NdaRow) => ({ ...nda, createdAt: nda.createdAt.toISOString() });

export function ndaRoutes(service: Documents) {
  const { route, db, clock, limits } = service;

  async function currentOf(vendorId: string) {
    const nda = await currentNda(db, vendorId);
    return { nda: nda && present(nda) };
  }

  route('GET /api/nda', ({ caller }) => currentOf(caller.company.id));

  route('PUT /api/nda', async ({ caller, body: { text } }) => {
    const vendorId = caller.company.id;
    await db.transaction(async (trx) => {
      // This also locks the company's count, so two saves at once get a version each.
      await limits.consume(rewordings, vendorId, trx);
      const latest = await latestWording(trx, vendorId);
      if (text === (latest?.text ?? '')) return;
      const version = (latest?.version ?? 0) + 1;
      await ndas(trx).insert({ id: newId(), vendorId, version, text, createdAt: clock.now() });
    });
    return currentOf(vendorId);
  });

  route('GET /api/nda/acceptances', async ({ caller, query }) => {
    const acceptances = db('ndaAcceptances')
      .join('ndas', 'ndas.id', 'ndaId')
      .where({ vendorId: caller.company.id })
      .orderBy('position', 'desc')
      .select('ndaAcceptances.*', 'version');
    const page = await paginate<Omit<NdaAcceptance, 'acceptedAt'> & { acceptedAt: Date }>(
      acceptances,
      query,
    );
    return mapPage(page, (row) => ({ ...row, acceptedAt: row.acceptedAt.toISOString() }));
  });

  route('GET /api/nda/:ndaId', async ({ caller, params: { ndaId } }) => {
    const readerVendorId = caller.company.id;
    const nda = await ndas(db)
      .where({ id: ndaId })
      .where((either) => {
        either.where({ vendorId: readerVendorId });
        either.orWhereExists(db('ndaAcceptances').where({ ndaId, readerVendorId }));
      })
      .first();
    if (!nda) throw notFound('Agreement');
    return present(nda);
  });

  route('GET /api/documents/:documentId/nda', async ({ params, caller: { company } }) => {
    const document = await findDocument(db, params.documentId, clock.now());
    if (!document || !(await isOnListedProfile(service, document))) throw notFound('Document');
    const { nda } =
      document.visibility === 'public' ? { nda: null } : await currentOf(document.vendorId);
    return {
      nda,
      accepted: Boolean(nda && company && (await hasAccepted(db, company.id, nda.id))),
    };
  });
}
