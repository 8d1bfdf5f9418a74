export type { Audit, AuditNote } from './audit/trail';
export * from './clock';
export { databaseCheck } from './database/check';
export type { Db, EmbeddedDatabase, Trx } from './database/connect';
export { isUniqueViolation } from './database/failures';
export { migrateIn, withKitMigrations } from './database/migrate';
export type { Migration } from './database/migration';
export { openDatabase, openWholeDatabase } from './database/open';
export * from './database/queries';
export { keepPlan } from './database/session';
export { isDiskFull } from './disk-full';
export * from './doctor';
export { attachmentHeaders } from './downloads/attachment';
export { followHost, type CurrentHost } from './endpoints/follow-host';
export * from './endpoints/handler';
export { connectionLifetimes, createInternalClient, type Call } from './endpoints/internal-client';
export type { ReportProgress } from './endpoints/long-calls';
export type { Received, Turns } from './events/inbox';
export type { Emit } from './events/outbox';
export { brokerCheck } from './events/rabbit-check';
export { startFrontEnd } from './front-end-server';
export { createApp } from './http/app';
export { drainOnSignal } from './http/draining';
export * from './http/errors';
export * from './http/listen';
export { readMultipart } from './http/multipart';
export { createSupervisor, requestIdHeader } from './http/supervise';
export { validate } from './http/validate';
export { hasRole, noCompany, ownSignInRequired, proofRequired } from './identity/caller';
export type { Caller, CallerClaims, Member, SignedInCaller } from './identity/caller';
export { cookiesFor } from './identity/cookies';
export {
  callerHeader,
  clientAgentHeader,
  clientIpHeader,
  createTokenSigner,
  generateCallerKeys,
} from './identity/tokens';
export * from './ids';
export type { Limit } from './limits';
export { createLog, type Log } from './log';
export { startLoop, type Loop } from './loop';
export * from './network-failures';
export { OutboundError } from './outbound/client';
export * from './privacy/export';
export * from './privacy/purged';
export type { ExportSection, PurgedCompany, Tables } from './privacy/tables';
export { serveMetrics } from './process/metrics-server';
export { runServer } from './process/run-server';
export * from './repairs';
export type { Config, RunningService, Service } from './service';
export * from './settings';
export { startService } from './start-service';
export { TaskLimitError, inSubprocess } from './subprocess/subprocess';
export * from './teardown';
