import { defaultVisibility, maxAssessmentDocuments } from '@attestry/contracts/catalog';
import { documentForm } from '@attestry/contracts/documents';
import {
  conflict,
  countOf,
  forbidden,
  hours,
  lockNamed,
  newId,
  notFound,
  validate,
  type Limit,
  type Member,
  type Trx,
} from '@attestry/service-kit';
import { checkSameFile, setPurgeTime, type Files } from '../files/files';
import { withUpload, type Upload } from '../files/receive';
import type { Documents } from '../service';
import { requireIssued } from './issue-date';
import { documentState, presentDocument } from './presenter';
import { documentsOf, findDocument } from './store';

const uploads = { window: hours(1), message: 'Too many uploads.' };
const uploadsByAccount: Limit = { ...uploads, name: 'uploads-by-account', max: 120 };
const uploadsByAddress: Limit = { ...uploads, name: 'uploads-by-address', max: 300 };

export function uploadRoutes(service: Documents, files: Files) {
  const { clock, limits, settings } = service;

  async function checkIsAnswering({ account, company }: Member, assessmentId: string) {
    const { side, status } = await service.call('POST /internal/assessments/:assessmentId/party', {
      params: { assessmentId },
      body: { vendorId: company.id, email: account.email },
    });
    if (!side) throw notFound('Assessment');
    if (side !== 'target') throw forbidden('Only the company being assessed can add evidence.');
    if (status !== 'in_progress') {
      throw conflict('Evidence can be added only while the assessment is in progress.');
    }
  }

  async function checkRoom(trx: Trx, vendorId: string, assessmentId: string | null) {
    // One upload at a time for each company, or two could both take the last place.
    await lockNamed(trx, `documents of ${vendorId}`);
    const max = assessmentId ? maxAssessmentDocuments : settings.DOCUMENT_QUOTA;
    if ((await countOf(documentsOf(trx, vendorId, assessmentId, clock.now()))) >= max) {
      const message = `Upload limit reached. You can upload a maximum of ${max} documents.`;
      throw conflict(message, 'quota_reached');
    }
  }

  service.route('POST /api/vendors/:vendorId/documents', async ({ caller, createOnce, ctx }) => {
    await limits.consume(uploadsByAccount, caller.account.id);
    await limits.consume(uploadsByAddress, caller.ip);

    const keep = async (upload: Upload) => {
      const { assessmentId = null, visibility, ...details } = validate(documentForm, upload.fields);
      requireIssued(details.issueDate, clock.now());
      if (assessmentId) await checkIsAnswering(caller, assessmentId);

      return files.keep(upload, async (trx, fileId) => {
        const [vendorId, now] = [caller.company.id, clock.now()];
        const { id, isRepeat } = await createOnce(trx, async () => {
          await checkRoom(trx, vendorId, assessmentId);
          const id = newId();
          await trx('documents').insert({
            ...details,
            id,
            version: 1,
            vendorId,
            assessmentId,
            fileId,
            visibility: assessmentId
              ? 'private'
              : (visibility ?? defaultVisibility(details.category)),
            uploadedBy: caller.account.id,
            uploadedAt: now,
          });
          await setPurgeTime(trx, fileId, null);
          return id;
        });

        const document = await findDocument(trx, id, now);
        if (!document || document.deletedAt) throw conflict('This upload has since been deleted.');
        if (isRepeat) checkSameFile(document, upload);
        else await service.emit(trx, 'document.changed', documentState(document));
        return presentDocument(document, now);
      });
    };
    return withUpload(ctx.req, keep, { takesQuestionnaires: true });
  });
}
