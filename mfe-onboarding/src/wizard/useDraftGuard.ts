import { useSession } from '@attestry/ui';
import { useEffect } from 'react';
import { belongsTo, changeDraft, dropDraft, useDraft } from './draft';

/** Keeps one person's draft from the next. Signing out in this tab clears the storage itself. */
export function useDraftGuard() {
  const session = useSession();

  useEffect(() => {
    const draft = useDraft.getState();
    if (session && !belongsTo(draft, session)) dropDraft();
    // The sign-in ended elsewhere. Its owner may come back to the rest, but the code must go.
    else if (!session && draft.reached.includes('emailVerified')) changeDraft({ editCode: null });
  }, [session]);
}
