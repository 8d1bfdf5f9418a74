import type { Migration } from '@attestry/service-kit';

export const security: Migration = {
  name: '0004-security',
  sql: `
    alter table vendors add column require_second_factor boolean not null default false;
    alter table sign_ins add column device text, add column ip text;

    create table second_factors (
      account_id text primary key references accounts on delete cascade,
      sealed_secret text not null,
      -- The 30-second step of the last code accepted: none up to it works again.
      last_step bigint not null default 0,
      created_at timestamptz not null,
      confirmed_at timestamptz
    );

    create table recovery_codes (
      account_id text not null references second_factors on delete cascade,
      code_hash text not null,
      primary key (account_id, code_hash)
    );

    -- An invitation and a token each end with the membership of the person who made it.
    create table team_invitations (
      id text primary key,
      vendor_id text not null,
      invited_by text not null,
      email text not null,
      role text not null,
      token_hash text not null unique,
      invited_at timestamptz not null,
      expires_at timestamptz not null,
      unique (vendor_id, email),
      foreign key (invited_by, vendor_id) references memberships on delete cascade
    );

    create table api_tokens (
      id text primary key,
      vendor_id text not null,
      account_id text not null,
      name text not null,
      scope text not null,
      secret_hash text not null unique,
      hint text not null,
      created_at timestamptz not null,
      expires_at timestamptz not null,
      last_used_at timestamptz,
      -- When to warn of its expiry; null once that is done.
      warn_at timestamptz,
      foreign key (account_id, vendor_id) references memberships on delete cascade
    );
    create index on api_tokens (vendor_id, account_id);

    -- A row is in one log: a company's or, without a vendor_id, the admins'.
    alter table audit_log
      add column vendor_id text,
      add column about_vendor_id text,
      add column kind text not null default 'change',
      add column description text,
      add column target text,
      add column target_id text,
      add column outcome text not null default 'done',
      add column token_name text,
      add column ip text;
    update audit_log set
      about_vendor_id = subject ->> 'vendorId',
      kind = case when action = 'sign-in' then 'security' when action like 'GET %' then 'read' else 'change' end;
    create index on audit_log (vendor_id, at, id);
    create index on audit_log (target_id, at) where target is not null;
    create index on audit_log (about_vendor_id) where about_vendor_id is not null;

    -- The one way through: the entries of a company that no longer exists can be deleted.
    create function keep_audit_log() returns trigger language plpgsql
    set search_path from current as $$
    begin
      if tg_op = 'DELETE' then
        if coalesce(old.vendor_id, old.about_vendor_id) is not null and not exists (
          select from vendors where id = coalesce(old.vendor_id, old.about_vendor_id)
        ) then
          return old;
        end if;
      end if;
      raise exception 'The audit log is append-only';
    end $$;
    create trigger append_only before update or delete on audit_log
      for each row execute function keep_audit_log();
    create trigger never_emptied before truncate on audit_log
      for each statement execute function keep_audit_log();
  `,
};
