import type { Tables } from '@attestry/service-kit';

export const companyTables: Tables = {
  vendors: {
    export: {
      company: {
        sql: `
      select id, unique_id, slug, logo_id, company_name, industry, company_size, website, description, location,
        contact_name, contact_email, frameworks, status, pending_changes, review_note,
        require_second_factor, overall_score, letter_grade, risk_level, domain_scores,
        achievements, assessed_at, created_at, updated_at
      from vendors where id = :vendorId`,
      },
    },
    deleteBy: 'id',
  },
  profile_addresses: {
    export: {
      'profile-addresses': {
        sql: 'select slug, was_public from profile_addresses where vendor_id = :vendorId',
        key: ['slug'],
      },
    },
    goesWith: 'vendors',
  },
  logos: {
    export: {
      logos: {
        sql: "select id, encode(png, 'base64') as png_in_base64 from logos where vendor_id = :vendorId",
      },
    },
    goesWith: 'vendors',
  },
  memberships: {
    export: {
      members: {
        sql: `
      select id, email, first_name, last_name, country, role, memberships.created_at as joined_at
      from memberships join accounts on id = account_id where vendor_id = :vendorId`,
      },
    },
    goesWith: 'vendors',
  },
};
