import { generateEditCode } from '@attestry/contracts/catalog';
import { proofRequired } from '@attestry/service-kit';
import { hashCredential } from '../../base/accounts/credentials';
import { findAccount } from '../../base/accounts/store';
import { requireOpen } from '../../base/companies/host';
import { companyInEvent, getVendor } from '../../base/companies/store';
import { consumeProof, liveProofs } from '../../base/verification/proofs';
import { readOwnVendor } from '../../directory/profiles/read';
import { beginSignIn } from '../../identity/sign-in/begin';
import type { Vendors } from '../../service';
import { openAccount } from './open-account';

export function createProfileRoutes(service: Vendors) {
  const { route, db, clock, emit } = service;

  route('POST /api/vendors', async (request) => {
    requireOpen(service.settings, 'signup');
    const { caller, createOnce, audit, ctx } = request;
    const { email, ...company } = request.body;
    const now = clock.now();
    const subject = { email, purpose: 'email_verification' } as const;
    // A used proof will do for a repeat, whose first reply may have been lost with its cookie.
    if (!(await liveProofs(db, caller, now).where(subject).first())) throw proofRequired();

    const editCode = generateEditCode();
    const credentialHash = await hashCredential(editCode);

    const { vendor, isRepeat, cookie } = await db.transaction(async (trx) => {
      const { id, isRepeat } = await createOnce(trx, async () => {
        const person = { email, credentialHash, createdAt: now };
        const { vendor: created } = await openAccount(trx, person, {
          ...company,
          status: 'pending',
        });
        await consumeProof(trx, caller, subject, now);
        await emit(trx, 'vendor.submitted', companyInEvent(created));
        return created.id;
      });

      const account = await findAccount(trx, email);
      if (!account) throw proofRequired();
      audit({ actor: account, vendorIds: [id] });
      const cookie = await beginSignIn(service, trx, request, {
        accountId: account.id,
        activeVendorId: id,
      });
      return { vendor: await getVendor(trx, id), isRepeat, cookie };
    });

    ctx.append('Set-Cookie', cookie);
    return {
      ...(await readOwnVendor(service, vendor, email)),
      editCode: isRepeat ? null : editCode,
    };
  });
}
