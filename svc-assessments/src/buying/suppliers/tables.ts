import type { Tables } from '@attestry/service-kit';
import { unlinkSuppliers } from './unlink';

export const supplierTables: Tables = {
  suppliers: {
    export: {
      suppliers: {
        sql: `
      select id, name, website, service, owner, tier, contact_name, contact_email, notes,
        next_review_date, created_at, lifecycle, offboarded_at, legal_name, former_names, country,
        registration_number, lei, contact_role, contact_phone, other_contacts, services, custom
      from suppliers where buyer_vendor_id = :vendorId`,
      },
    },
    async erase(trx, { vendorId, accounts }) {
      await trx('suppliers').where({ buyerVendorId: vendorId }).delete();
      await unlinkSuppliers(trx, { vendorId, emails: accounts.map(({ email }) => email) });
    },
  },
  agreements: {
    export: {
      agreements: {
        sql: `
      select id, supplier_id, title, start_date, end_date, renewal_months, notice_period,
        notice_unit, dpa_signed, notes, term_end, notice_date, decision
      from agreements where buyer_vendor_id = :vendorId`,
      },
    },
    goesWith: 'suppliers',
  },
  agreement_files: {
    export: {
      'agreement-files': {
        sql: `
      select id, id as original_id, agreement_id, file_name, uploaded_at
      from agreement_files where buyer_vendor_id = :vendorId`,
      },
    },
    goesWith: 'agreements',
  },
  owner_reminders: {
    notExported: 'It only keeps an owner from being told of one date twice.',
    goesWith: 'suppliers',
  },
  custom_fields: {
    export: {
      'custom-fields': {
        sql: 'select id, label, type, options from custom_fields where buyer_vendor_id = :vendorId',
      },
    },
    deleteBy: 'buyerVendorId',
  },
  supplier_views: {
    export: {
      'supplier-views': {
        sql: 'select id, name, query, updated_at from supplier_views where buyer_vendor_id = :vendorId',
      },
    },
    deleteBy: 'buyerVendorId',
  },
  tiering_rubrics: {
    export: {
      'tiering-rubric': {
        sql: `
      select buyer_vendor_id as id, questions
      from tiering_rubrics where buyer_vendor_id = :vendorId`,
      },
    },
    deleteBy: 'buyerVendorId',
  },
  schedules: {
    export: {
      schedule: {
        sql: `
      select tier, months, automatic, questionnaire_id, days_to_answer
      from schedules where buyer_vendor_id = :vendorId`,
        key: ['tier'],
      },
    },
    deleteBy: 'buyerVendorId',
  },
};
