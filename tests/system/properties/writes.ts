// What a refusal is meant to leave: its audit entry, and the count of tries.
const mayChange = ['audit_log', 'rate_limits', 'verification_codes', 'inbox', 'jobs'];

/**
 * Has the database note every committed write, in every service's schema. Returns the function
 * that tells which tables have been written since it was last called.
 */
export async function watchWrites(db) {
  await db.raw(`
    create table writes (name text);
    create function note_write() returns trigger language plpgsql as $$
    begin
      insert into public.writes values (tg_table_schema || '.' || tg_table_name);
      return null;
    end $$;`);

  const tables = await db('pg_tables').whereNotIn('schemaname', [
    'public',
    'pg_catalog',
    'information_schema',
  ]);
  const narrowed = {
    outbox: "insert on ??.?? for each row when (new.type <> 'audit.recorded')",
    sign_ins: 'insert or delete on ??.?? for each row',
  };
  for (const { schemaname, tablename } of tables) {
    if (mayChange.includes(tablename)) continue;
    const when = narrowed[tablename] ?? 'insert or update or delete on ??.?? for each row';
    await db.raw(`create trigger noted after ${when} execute function public.note_write()`, [
      schemaname,
      tablename,
    ]);
  }

  return async () => [
    ...new Set((await db('writes').delete().returning('name')).map(({ name }) => name)),
  ];
}
