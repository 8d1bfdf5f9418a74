import {
  askToRepublish,
  listDeadLetters,
  replayDeadLetters,
  StartError,
  type Db,
  type Env,
} from '@attestry/service-kit';
import { inEachSchema, withStoredData } from '../platform/stored-data';
import { table } from './table';

const inEach = <Result>(env: Env, work: (db: Db, service: string) => Promise<Result>) =>
  withStoredData(env, { mayBeNew: false }, (data) => inEachSchema(data, work));

const whenItHappens = 'A running service begins within seconds, and a stopped one when it starts.';

export async function listDeadLettersCommand(env: Env) {
  const lists = await inEach(env, async (db, service) =>
    (await listDeadLetters(db)).map(({ id, type, deadAt, lastError }) => [
      service,
      id,
      type,
      deadAt.toISOString(),
      JSON.stringify(lastError),
    ]),
  );
  const rows = lists.flat();
  const header = ['Service', 'Id', 'Event', 'Given up', 'Last error'];
  console.log(rows.length > 0 ? table([header, ...rows]) : 'There are no dead letters.');
}

export async function replayDeadLettersCommand(env: Env, ids: string[]) {
  const counts = await inEach(env, (db) => replayDeadLetters(db, ids, new Date()));
  const count = counts.reduce((sum, one) => sum + one);
  if (count === 0 && ids.length > 0) throw new StartError('No dead letter has such an id.');
  console.log(count > 0 ? `Replaying ${count}. ${whenItHappens}` : 'There are no dead letters.');
}

export async function rebuildCopiesCommand(env: Env) {
  await inEach(env, (db) => askToRepublish(db, new Date()));
  console.log(`Each service will send its data to those that copy it. ${whenItHappens}`);
}
