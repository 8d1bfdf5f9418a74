import type { Vendors } from '../service';

export function keepAuditLog({ on }: Vendors) {
  on('audit.recorded', (entry, { eventId, commit }) =>
    commit((trx) =>
      trx('auditLog').insert({ ...entry, id: eventId, subject: JSON.stringify(entry.subject) }),
    ),
  );
}
