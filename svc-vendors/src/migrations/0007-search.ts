import type { Migration } from '@attestry/service-kit';

export const search: Migration = {
  name: '0007-search',
  sql: `
    -- Each character and each pair, for terms that have no trigram. Its cost keeps it out of scans.
    create function short_parts(whole text) returns text[]
      language sql immutable strict cost 1000
      return string_to_array(whole, null) || array_remove(array(
        select unnest(string_to_array(whole, null)) || unnest(string_to_array(substr(whole, 2), null))
      ), null);
    create index vendors_short_search on vendors using gin (short_parts(search_text));

    create index vendors_listed_industry on vendors (industry) where status = 'listed';
    create index vendors_listed_grade on vendors (letter_grade) where status = 'listed';
    create index vendors_listed_frameworks on vendors using gin (frameworks) where status = 'listed';

    -- One for each order, holding all that a search reads, so that walking it never visits the table.
    create index vendors_listed_by_score on vendors (overall_score desc nulls last, name_key, id)
      include (search_text, industry, frameworks, letter_grade) where status = 'listed';
    create index vendors_listed_by_age on vendors (created_at desc, id)
      include (search_text, industry, frameworks, letter_grade) where status = 'listed';
    create index vendors_listed_by_update on vendors (updated_at desc, id)
      include (search_text, industry, frameworks, letter_grade) where status = 'listed';
    create index vendors_listed_by_name on vendors (name_key, id)
      include (search_text, industry, frameworks, letter_grade) where status = 'listed';

    -- The previous release's queries use the wider ones just as well.
    drop index vendors_by_score, vendors_by_age, vendors_by_update;
  `,
};
