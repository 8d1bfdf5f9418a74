import type { Tables } from '@attestry/service-kit';

export const guestTables: Tables = {
  invited_guests: {
    notExported: 'It holds only hashes of addresses that the host’s own requests name.',
    notPurged: 'It is the host’s, which cannot be deleted, and each row expires.',
  },
};
