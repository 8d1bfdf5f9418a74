import { assessmentsUnderTest } from '../../testing/world';
import { assessments, findAssessment } from './store';

const { service, started } = assessmentsUnderTest();

test('an assessment that is read alone has every column that a list gives it', async () => {
  const { id } = await started();
  const [inList] = await assessments(service.db).where({ id });
  expect(await findAssessment(service.db, id)).toEqual(inList);
});
