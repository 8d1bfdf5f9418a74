import type { PageQuery } from '@attestry/contracts';
import { mapPage, paginate, type Db } from '@attestry/service-kit';
import type { Subprocessor } from './subprocessors';

export interface Update {
  id: string;
  position: number;
  vendorId: string;
  title: string;
  text: string | null;
  subprocessors: Subprocessor[] | null;
  postedAt: Date;
}

export const updatesOf = (db: Db, vendorId: string) =>
  db<Update>('profileUpdates').where({ vendorId });

export const presentUpdate = (update: Update) => ({
  ...update,
  postedAt: update.postedAt.toISOString(),
});

export const listUpdates = async (db: Db, vendorId: string, paging: PageQuery) =>
  mapPage(
    await paginate<Update>(updatesOf(db, vendorId).orderBy('position', 'desc'), paging),
    presentUpdate,
  );
