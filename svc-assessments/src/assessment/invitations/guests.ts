// On a closed installation only the host asks, and those whom it asks may make an account.
import type { CompanyFacts } from '@attestry/contracts/vendors';
import { closedInstallation, type Db, type Emit } from '@attestry/service-kit';

/** Or any prospect could mail strangers under the host's name and logo. */
export function requireMayAsk(sender: CompanyFacts | undefined) {
  if (sender?.standing === 'guest') {
    throw closedInstallation('Only the company that runs this site can send requests from it.');
  }
}

export async function admitGuest(
  db: Db,
  emit: Emit,
  sender: CompanyFacts | undefined,
  email: string | null,
) {
  requireMayAsk(sender);
  if (sender?.standing === 'host' && email) {
    await emit(db, 'guest.invited', { vendorId: sender.id, email });
  }
}
