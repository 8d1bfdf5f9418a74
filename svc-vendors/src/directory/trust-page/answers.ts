import type { PageQuery } from '@attestry/contracts';
import { shownWithProfile } from '@attestry/contracts/catalog';
import type { EventPayload } from '@attestry/contracts/events';
import type { ProfileAnswer } from '@attestry/contracts/vendors';
import { containing, mapPage, paginate, rowsOf, type Caller, type Db } from '@attestry/service-kit';
import type { Details } from '../profiles/details';
import { isShownInPublic, presentDocument } from '../profiles/document-presenter';
import { isInsider } from '../profiles/policy';
import { foldedTerm } from '../search/conditions';

interface AnswerCopy {
  id: string;
  published: NonNullable<EventPayload<'published-answer.changed'>['published']>;
}

type Search = PageQuery & { search?: string; topic?: string | null };

const topicCounts = `
  select published->>'topic' as topic,
    count(*) filter (where published->>'audience' <> 'public') as restricted
  from answer_copies where vendor_id = ? and published is not null group by 1 order by 1`;

/** A profile's published answers, as this caller may read them. */
export function answersFor(db: Db, { vendor, documents, now }: Details, caller: Caller) {
  const onProfile = documents.filter(isShownInPublic);

  /** An approved reader's company holds a current grant for a document on the profile. */
  async function isApproved() {
    if (isInsider(caller, vendor)) return true;
    if (!caller.company) return false;
    const grants = db('grantCopies')
      .where({ readerVendorId: caller.company.id, vendorId: vendor.id })
      .whereIn(
        'documentId',
        onProfile.map(({ id }) => id),
      )
      .where('expiresAt', '>', now);
    return Boolean(await grants.first('id'));
  }

  function present({ id, published }: AnswerCopy, approved: boolean): ProfileAnswer {
    const { topic, question, audience, documentIds } = published;
    const evidence = onProfile
      .filter((it) => documentIds.includes(it.id))
      .map((it) => presentDocument(it, now));
    const answer = approved || audience === 'public' ? { ...published, evidence } : null;
    return { id, topic, question, audience, answer };
  }

  async function find({ search = '', topic, ...paging }: Search, approved: boolean) {
    const matches = db('answerCopies')
      .where({ vendorId: vendor.id })
      .whereNotNull('published')
      .orderByRaw("published->>'topic', question_key, id");
    if (topic) matches.whereRaw("published->>'topic' = ?", [topic]);
    for (const word of (await foldedTerm(db, search)).split(/\s+/).filter(Boolean)) {
      // A search must not tell what a withheld answer says.
      matches.whereRaw(
        "(question_key like :word or (answer_key like :word and (:approved or published->>'audience' = 'public')))",
        { word: containing(word), approved },
      );
    }
    return mapPage(await paginate<AnswerCopy>(matches, paging), (copy) => present(copy, approved));
  }

  return {
    search: async (query: Search) => find(query, await isApproved()),

    async overview() {
      const counts = await rowsOf<{ topic: string | null; restricted: number }>(db, topicCounts, [
        vendor.id,
      ]);
      if (counts.length === 0) return { items: [], total: 0, withheld: 0, topics: [] };

      const approved = await isApproved();
      return {
        ...(await find({ page: 1, pageSize: shownWithProfile.answers }, approved)),
        withheld: approved ? 0 : counts.reduce((sum, { restricted }) => sum + restricted, 0),
        topics: counts.flatMap(({ topic }) => topic ?? []),
      };
    },
  };
}
