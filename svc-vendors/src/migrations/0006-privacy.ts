import type { Migration } from '@attestry/service-kit';

export const privacy: Migration = {
  name: '0006-privacy',
  sql: `
    -- Set while a request to delete the company can still be undone.
    alter table vendors
      add column purge_at timestamptz,
      add column warn_of_purge_at timestamptz,
      add column listing_before_deletion jsonb;
    create index vendors_to_purge on vendors (purge_at) where purge_at is not null;

    -- A purged company, until its second sweep.
    create table purges (
      vendor_id text primary key,
      sweep_at timestamptz not null,
      -- Addresses and ids that go with it. Emptied within the purge's own transaction.
      traces text[] not null
    );

    -- A second way through: what the admins' log says of an account or request that is being purged.
    create or replace function keep_audit_log() returns trigger language plpgsql
    set search_path from current as $$
    begin
      if tg_op = 'DELETE' then
        if coalesce(old.vendor_id, old.about_vendor_id) is not null and not exists (
          select from vendors where id = coalesce(old.vendor_id, old.about_vendor_id)
        ) then
          return old;
        end if;
        if old.vendor_id is null and exists (
          select from purges where traces && array[old.account_id, old.target, old.target_id]
        ) then
          return old;
        end if;
      end if;
      raise exception 'The audit log is append-only';
    end $$;
  `,
};
