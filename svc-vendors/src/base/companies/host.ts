// A closed installation belongs to one host company. Every other company on it is a guest.
import { closedInstallation, conflict, type Db } from '@attestry/service-kit';
import type { Vendors } from '../../service';
import { vendors, type Vendor } from './store';

type Settings = Vendors['settings'];
type Company = Pick<Vendor, 'hostSetting'>;

export const isClosed = (settings: Settings) => settings.HOST_COMPANY !== undefined;

export const isHost = ({ hostSetting }: Company) => Boolean(hostSetting);

export const isGuest = (settings: Settings, company: Company) =>
  isClosed(settings) && !isHost(company);

export const findHost = (db: Db) => vendors(db).whereNotNull('hostSetting').first();

/** A guest's listing from before is kept, and counts again if the installation is opened. */
export const isListed = (settings: Settings, vendor: Company & Pick<Vendor, 'status'>) =>
  vendor.status === 'listed' && !isGuest(settings, vendor);

export function listedVendors(db: Db, settings: Settings) {
  const listed = vendors(db).where({ status: 'listed' });
  return isClosed(settings) ? listed.whereNotNull('hostSetting') : listed;
}

export function requireOpen(settings: Settings, what: string) {
  if (isClosed(settings))
    throw closedInstallation(`This site is one company’s own, and has no ${what}.`);
}

export function requireNotHost(company: Company) {
  if (isHost(company)) {
    throw conflict('This site belongs to this company, so it cannot be deleted.', 'host_company');
  }
}
