// A file that comes with feedback is stored here, since this service holds every file. Only admins
// read it.
import { days, hours, later, newId, notFound, type Db, type Limit } from '@attestry/service-kit';
import {
  checkSameFile,
  fileColumns,
  setPurgeTime,
  type Files,
  type StoredFile,
} from '../files/files';
import { withUpload } from '../files/receive';
import type { Documents } from '../service';

const attachments: Limit = {
  name: 'feedback-attachments',
  max: 10,
  window: hours(1),
  message: 'Too many attachments.',
};

/** One whose day is over counts as gone, even before the purge comes by. */
const findAttachment = (db: Db, id: string, now: Date) =>
  db('feedbackAttachments')
    .join('files', 'files.id', 'feedbackAttachments.fileId')
    .where('feedbackAttachments.id', id)
    .whereRaw('(purge_at is null or purge_at > ?)', [now])
    .first<StoredFile | undefined>(fileColumns);

export function feedbackAttachmentRoutes(service: Documents, files: Files) {
  const { route, on, db, clock, limits } = service;

  route('POST /api/feedback-attachments', async ({ caller, createOnce, ctx }) => {
    await limits.consume(attachments, caller.ip);
    if (caller.account) await limits.consume(attachments, caller.account.id);

    return withUpload(ctx.req, (upload) =>
      files.keep(upload, async (trx, fileId) => {
        const { id, isRepeat } = await createOnce(trx, async () => {
          const id = newId();
          await trx('feedbackAttachments').insert({ id, fileId });
          await setPurgeTime(trx, fileId, later(clock.now(), days(1)));
          return id;
        });
        if (isRepeat) checkSameFile(await findAttachment(trx, id, clock.now()), upload);
        return { id, fileName: upload.fileName };
      }),
    );
  });

  on('feedback.submitted', ({ feedbackId, attachmentId }, { commit }) =>
    commit(async (trx) => {
      const file = attachmentId && (await findAttachment(trx, attachmentId, clock.now()));
      if (!file) return;
      await trx('feedbackAttachments')
        .where({ id: attachmentId, feedbackId: null })
        .update({ feedbackId });
      await setPurgeTime(trx, file.fileId, null);
    }),
  );

  route('GET /api/admin/feedback-attachments/:attachmentId', async ({ params }) => {
    const file = await findAttachment(db, params.attachmentId, clock.now());
    if (!file) throw notFound('Attachment');
    return files.send(file);
  });
}
