import { z } from 'zod';
import { auditOutcomes } from '../audit';
import { defineEndpoints } from '../endpoint';
import { calendarDate, id, optional, pageQuery, searchText, timestamp } from '../fields';

export const auditEntry = z.object({
  id,
  at: timestamp,
  /** A member's address. In a company's log, anyone else is described and not named. */
  actor: z.string(),
  /** The name of the API token that made the call. */
  tokenName: z.string().nullable(),
  ip: z.string().nullable(),
  /** The route that was called, for a program. */
  action: z.string(),
  description: z.string(),
  /** What it was done to, by name and by id. */
  target: z.string().nullable(),
  targetId: z.string().nullable(),
  details: z.record(z.string(), z.string()),
  outcome: z.enum(auditOutcomes),
});
export type AuditEntry = z.output<typeof auditEntry>;

export const auditKinds = ['security', 'change', 'download', 'read'] as const;
export type AuditKind = (typeof auditKinds)[number];

const filters = z.object({
  /** Matches the actor, the token, the address, the action and the target. */
  search: searchText,
  kind: optional(z.enum(auditKinds, 'Not a kind of entry')),
  outcome: optional(z.enum(auditOutcomes, 'Not an outcome')),
  /** Whole days in UTC, both included. */
  from: optional(calendarDate('From')),
  to: optional(calendarDate('To')),
});
export type AuditFilters = z.output<typeof filters>;

const list = { query: pageQuery.extend(filters.shape), output: auditEntry, paged: true } as const;

export const auditLogEndpoints = defineEndpoints({
  'GET /api/audit-log': {
    summary: "List the company's audit log, newest first",
    access: 'owner',
    ...list,
  },
  'GET /api/audit-log/export': {
    summary: 'Export the audit log, as CSV',
    access: 'owner',
    query: filters,
    output: 'file',
  },
  'GET /api/admin/audit-log': {
    summary: "List the admins' audit log, newest first",
    access: 'admin',
    audit: 'Read the audit log',
    ...list,
  },
  'GET /api/admin/audit-log/export': {
    summary: "Export the admins' audit log, as CSV",
    access: 'admin',
    query: filters,
    output: 'file',
  },
});
