import { z } from 'zod';
import { roles, tokenScopes } from '../endpoint';
import { company, defineEvents } from '../event';
import { timestamp } from '../fields';
import { signOnModes } from './sign-on';

const email = z.string();
const role = z.enum(roles);
/** `email` is the member's; `by` is the address of whoever made the change. */
const memberChange = company.extend({ email, by: email });
const token = company.extend({ email, tokenName: z.string() });
/** The names of the companies that relied on this factor to get in without their provider. */
const factorGone = z.object({ email, emergencyOwnerOf: z.array(z.string()).optional() });

const forNotify = <Payload extends z.ZodType>(payload: Payload) =>
  ({ consumers: ['notify'], payload }) as const;

export const securityEvents = defineEvents({
  'team.invited': forNotify(
    memberChange.extend({ role, token: z.string(), invitationId: z.string().optional() }),
  ),
  'team.joined': forNotify(company.extend({ email, role, bySignOn: z.boolean().optional() })),
  'team.role-changed': forNotify(
    memberChange.extend({ role, endedInvitations: z.number().optional() }),
  ),
  /** Someone who left is their own `by`. */
  'team.member-removed': forNotify(memberChange),
  'team.policy-changed': forNotify(company.extend({ by: email, requireSecondFactor: z.boolean() })),

  'sign-on.policy-changed': forNotify(company.extend({ by: email, mode: z.enum(signOnModes) })),
  /** While sign-on is on: its secret, its groups or the emergency owner. */
  'sign-on.settings-changed': forNotify(company.extend({ by: email })),
  'sign-on.domain-asked': forNotify(company.extend({ domain: z.string() })),
  'sign-on.domain-decided': forNotify(
    company.extend({ domain: z.string(), approved: z.boolean() }),
  ),
  /** An account that existed can now be entered through this provider. */
  'sign-on.linked': forNotify(z.object({ email, issuer: z.string() })),

  /** These three are an admin's doing. */
  'account.disabled': forNotify(z.object({ email, reason: z.string() })),
  'account.enabled': forNotify(z.object({ email })),
  'second-factor.reset': forNotify(factorGone.extend({ reason: z.string() })),

  'second-factor.enabled': forNotify(z.object({ email })),
  'second-factor.disabled': forNotify(factorGone),
  'second-factor.codes-replaced': forNotify(z.object({ email })),
  'second-factor.recovery-code-used': forNotify(z.object({ email, codesLeft: z.number() })),
  /** Someone who has the password or the mailbox has run out of tries at the code. */
  'second-factor.locked': forNotify(z.object({ email })),

  'api-token.created': forNotify(
    token.extend({ scope: z.enum(tokenScopes), expiresAt: timestamp }),
  ),
  'api-token.expiring': forNotify(token.extend({ expiresAt: timestamp })),
  /** By someone other than its holder. */
  'api-token.revoked': forNotify(token.extend({ by: email })),
});
