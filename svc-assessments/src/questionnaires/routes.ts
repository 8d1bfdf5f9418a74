import { notFound, type Db, type Member } from '@attestry/service-kit';
import { receivedBy } from '../exchange/lists';
import { isMember, personOf } from '../exchange/policy';
import { assessments } from '../exchange/store';
import type { Assessments } from '../service';
import { findQuestionnaire } from './catalog';
import { findOwn } from './store';
import { findOwnVersion } from './versions';

/** Its company reads every version, and a supplier only those that it has been sent. */
async function readableVersion(db: Db, caller: Member, questionnaireId: string, wanted?: number) {
  const own = await findOwn(db, caller.company.id, questionnaireId);
  if (own) return wanted ?? own.version;

  const received = await assessments(db)
    .where(receivedBy(personOf(caller)))
    .where({ questionnaireId, ...(wanted !== undefined && { questionnaireVersion: wanted }) })
    .orderBy('questionnaireVersion', 'desc')
    .first<{ questionnaireVersion: number } | undefined>('questionnaireVersion');
  return received?.questionnaireVersion;
}

export function questionnaireRoutes(service: Assessments) {
  const { db, route } = service;
  route('GET /api/questionnaires/:questionnaireId', async ({ params, query, caller }) => {
    const { questionnaireId } = params;
    const standard = findQuestionnaire(questionnaireId, query.version);
    if (standard) return standard;

    const questionnaireVersion =
      isMember(caller) && (await readableVersion(db, caller, questionnaireId, query.version));
    const own =
      questionnaireVersion && (await findOwnVersion(db, { questionnaireId, questionnaireVersion }));
    if (!own) throw notFound('Questionnaire');
    return own;
  });
}
