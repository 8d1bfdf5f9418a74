import { accounts } from './0001-accounts';
import { companies } from './0002-companies';
import { moderation } from './0003-moderation';
import { security } from './0004-security';
import { evidence } from './0005-evidence';
import { privacy } from './0006-privacy';
import { search } from './0007-search';
import { waitingAccess } from './0008-waiting-access';
import { mailedCodes } from './0009-mailed-codes';
import { trustPage } from './0010-trust-page';
import { signOn } from './0011-sign-on';
import { hostCompany } from './0012-host-company';
import { adminPowers } from './0013-admin-powers';

export const migrations = [
  accounts,
  companies,
  moderation,
  security,
  evidence,
  privacy,
  search,
  waitingAccess,
  mailedCodes,
  trustPage,
  signOn,
  hostCompany,
  adminPowers,
];
