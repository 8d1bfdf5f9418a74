import type { Tables } from '@attestry/service-kit';

export const signOnTables: Tables = {
  sign_on_providers: {
    export: {
      'sign-on-provider': {
        key: ['vendor_id'],
        sql: `
      select vendor_id, issuer, client_id, groups_claim, owner_groups, editor_groups, viewer_groups,
        default_role, mode, emergency_owner_id
      from sign_on_providers where vendor_id = :vendorId`,
      },
    },
    goesWith: 'vendors',
  },
  sign_on_domains: {
    export: {
      'sign-on-domains': {
        sql: 'select id, domain, proved_by, proved_at from sign_on_domains where vendor_id = :vendorId',
      },
    },
    goesWith: 'vendors',
  },
  sign_on_identities: {
    notExported: 'It is how people sign in, and their provider has it.',
    goesWith: 'sign_on_providers',
  },
  sign_on_attempts: {
    notExported: 'It holds sign-ins that are under way.',
    goesWith: 'sign_on_providers',
  },
};
