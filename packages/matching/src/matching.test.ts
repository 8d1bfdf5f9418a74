import { AnswerIndex, mayBeOpposite, PassageIndex } from '.';

const library = {
  rest: ['Is customer data encrypted at rest?', 'With AES-256.'],
  transit: ['Is customer data encrypted in transit?'],
  mfa: ['Do you require multi-factor authentication for administrators?'],
  backup: ['Is customer data backed up every day?', 'To a second region.'],
  pentest: ['Do you have a penetration test every year?'],
  screening: ['Do employees undergo background checks before they are hired?'],
  review: ['Do you hold access reviews?'],
  soc2: ['Do you have a SOC 2 report?'],
  hosting: ['Describe your platform.', 'It runs on Kubernetes in Frankfurt.'],
  integrity: ['How is the integrity of logs protected?'],
};

function indexed() {
  const index = new AnswerIndex();
  for (const [id, [question, answer = '']] of Object.entries(library)) {
    index.set({ id, wordings: [question], answer });
  }
  return index;
}
const rank = (question, options = {}) => indexed().rank(question, { count: 3, ...options });

test.each([
  ['Is stored client information protected by cryptography?', 'rest'],
  ['Do you use TLS when our records are transmitted?', 'transit'],
  ['Must privileged users give a second factor?', 'mfa'],
  ['Do you take nightly backups?', 'backup'],
  ['When were you last pen tested?', 'pentest'],
  ['Are new starters vetted?', 'screening'],
  ['How often are entitlements recertified?', 'review'],
  ['Do you use Kubernetes?', 'hosting'],
])('"%s" finds its answer', (question, id) => {
  expect(rank(question)[0].id).toBe(id);
});

test('only a near question is likely, and an unrelated one finds nothing', () => {
  expect(rank('Do admins have to use MFA?')[0]).toMatchObject({ id: 'mfa', likely: true });
  expect(rank('Do you have a SOC 1 report?')[0]).toMatchObject({ id: 'soc2', likely: false });
  expect(rank('What is your VAT number?')).toEqual([]);
  expect(rank('Which integrations exist?')).toEqual([]);
  expect(rank('?')).toEqual([]);
});

test('a long question is not likely for a short one that covers little of it', () => {
  const [first] = rank(
    'Which vendor, budget, timetable, venue, caterer and rooms were chosen for the yearly penetration test?',
  );
  expect(first).toMatchObject({ id: 'pentest', likely: false });
  expect(rank('Is there a yearly penetration test?')[0].likely).toBe(true);
});

test('a term that is only in the condition of a question does not make its answer likely', () => {
  const [first] = rank('If you have a SOC 2 report, who wrote it?');
  expect(first).toMatchObject({ id: 'soc2', likely: false });
});

test.each([
  ['Is any data stored unencrypted?', 'Is data encrypted at rest?', true],
  ['Can admins sign in without MFA?', 'Is MFA required for admins?', true],
  ["Don't you keep logs?", 'Do you keep logs?', true],
  ['Are USB drives prohibited?', 'Are USB drives allowed?', true],
  ['Do staff use shared accounts?', 'Does each person have a unique account?', true],
  ['Is data kept after the contract?', 'Is data deleted after the contract?', true],
  ['Do you use data loss prevention?', 'Do you use DLP?', false],
  ['Is there an option for SSO? If not, say why.', 'Do you offer SSO?', false],
  ['Are exceptions approved?', 'Are waivers approved?', false],
])('"%s" may be the opposite of "%s": %s', (one, other, expected) => {
  expect(mayBeOpposite(one, other)).toBe(expected);
  expect(mayBeOpposite(other, one)).toBe(expected);
});

test('a search finds every form of its words, in questions and answers', () => {
  const index = indexed();
  expect(index.search('backups')).toEqual(['backup']);
  expect(index.search('encryption AES')).toEqual(['rest']);
  expect(index.search('backups Kubernetes')).toEqual([]);
});

test('an answer is found by its other wordings, and no longer once it is removed', () => {
  const index = indexed();
  index.set({ id: 'soc2', wordings: [library.soc2[0], 'Attach the blue report'], answer: '' });
  expect(index.rank('Your blue report, please', { count: 1 })).toMatchObject([{ id: 'soc2' }]);
  index.remove('soc2');
  expect(index.rank('Do you have a SOC 2 report?', { count: 3 })).toEqual([]);
  expect(index.search('blue')).toEqual([]);
});

test('another ranking adds what words cannot find, but never as likely', () => {
  expect(rank('What is your VAT number?', { fuseWith: ['gone', 'hosting'] })).toEqual([
    { id: 'hosting', likely: false, close: false, reversed: false },
  ]);
});

test('a passage is offered only if it has much of the question', () => {
  const index = new PassageIndex();
  const texts = ['Databases are backed up nightly.', 'Visitors sign in at reception.'];
  for (const text of [...texts, ...texts]) index.add({ text });
  expect(index.nearest('Do you take daily backups?', 3)).toEqual([{ text: texts[0] }]);
  expect(index.nearest('Is there a whistleblowing hotline for visitors and suppliers?', 3)).toEqual(
    [],
  );
});

test("a passage needs the question's terms of the field, and not only a word of one", () => {
  const index = new PassageIndex();
  const leavers = 'Accounts of leavers are revoked on their last working day.';
  const restores = 'Databases are backed up every night, and a restore is rehearsed each quarter.';
  for (const text of ['It runs checks for weak keys.', leavers, restores]) index.add({ text });
  expect(index.nearest('Do you run background checks?', 3)).toEqual([]);
  expect(index.nearest('Is access removed when someone resigns?', 3)).toEqual([{ text: leavers }]);
  expect(index.nearest('How do you test your backups?', 3)).toEqual([{ text: restores }]);
  expect(index.nearest('Do you test your backups?', 3)).toEqual([{ text: restores }]);
});
