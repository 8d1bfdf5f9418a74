import {
  bold,
  computed,
  dropdowns,
  formatted,
  merged,
  protection,
  unlocked,
  wordDropdown,
  wordFileOf,
  workbookOf,
} from '@attestry/office/testing';
import iconv from 'iconv-lite';
import { readDraft } from './read-draft';
import { sheetsIn } from './sheets';

function readFile(bytes, choices) {
  const draft = readDraft(sheetsIn(Buffer.from(bytes)), choices, { withGrids: true });
  const questions = draft.domains.flatMap((domain) => domain.questions);
  const each = (field) => questions.map((question) => question[field]);
  return { ...draft, questions, each, sections: draft.domains.map(({ name }) => name) };
}
const read = (...sheets) => readFile(workbookOf(sheets));
const readRows = (rows, after) => read({ name: 'Form', rows, after });

const asked = ['Is the office locked?', 'Are visitors escorted?', 'Is paper shredded?'];
const numbered = asked.map((question, at) => [`PH-0${at + 1}`, question]);
const form = { name: 'Form', rows: [['ID', 'Question', 'Answer', 'Comment'], ...numbered] };

describe('a sheet is left out, with its reason', () => {
  test.each([
    [
      'a report that copies the answers',
      [
        ['ID', 'Question', 'Answer'],
        ...[...numbered, ['X-1', 'Is it all?']].map((row) => [...row, computed('0')]),
      ],
      /formulas/,
    ],
    [
      'a summary of zeros',
      [
        ['Question', 'Info'],
        [asked[0], '0'],
        ['0', '0'],
        ['#N/A', '0'],
      ],
      /repeats/,
    ],
    [
      'a crosswalk',
      [...numbered.map((row) => [...row, 'A.7']), ['OLD-1', 'Was this retired?', 'A.9']],
      /repeats/,
    ],
    [
      'instructions',
      [['Begin on the next tab and work downwards.'], ['Send the file back when you are done.']],
      /no place/,
    ],
    [
      'help',
      [
        ['Question', 'Answer'],
        ['Who reads this?', 'Our purchasing team reads it.'],
      ],
      /answered already/,
    ],
  ])('%s', (_, rows, reason) => {
    const { sheets, each } = read(form, { name: 'Other', rows });
    expect(each('question')).toEqual(asked);
    expect(sheets[1]).toMatchObject({ included: false, reason: expect.stringMatching(reason) });
  });
});

test('a header in an unknown language is found by its dropdowns and unlocked cells', () => {
  const rows = [
    ['Tunnus', 'Kysymys', 'Ohje', 'Vastaus', 'Lisätiedot'],
    ['1', 'Toimisto lukitaan öisin', 'Kerro avaimista', unlocked('Kyllä'), unlocked('Aina')],
    ['2', 'Vieraat saatetaan sisään', 'Kerro miten', unlocked(), unlocked()],
  ];
  const { questions, answers } = readRows(rows, protection + dropdowns({ 'D2:D3': '"Kyllä,Ei"' }));
  expect(questions).toMatchObject([
    {
      kind: 'choice',
      yesOrNo: true,
      place: {
        sheet: 'Form',
        row: 2,
        question: 'B',
        answer: 'D',
        comment: 'E',
        allowed: ['Kyllä', 'Ei'],
      },
    },
    { reference: '2' },
  ]);
  expect(answers).toEqual([{ questionId: 1, answer: 'Kyllä', comment: 'Aina' }]);
});

test("a question's kind and options are its dropdown's", () => {
  const lists = {
    C2: '"1) Yes,2) No,3) NA"',
    C3: '"Met,Partially met,Not met"',
    C4: '"Select one,Tape,Disk,N/A"',
    C5: '"Yes,Planned,No"',
    C6: 'INDIRECT(A1)',
  };
  const rows = [
    ['ID', 'Question', 'Answer'],
    ...[1, 2, 3, 4, 5, 6].map((n) => [`Q-${n}`, `Is control ${n} there?`]),
  ];
  const { questions, notes } = readRows(rows, dropdowns(lists));
  expect(questions).toMatchObject([
    { kind: 'choice', yesOrNo: true },
    { kind: 'choice', yesOrNo: false },
    { kind: 'select', options: [{ value: 'Tape', points: 0 }, { value: 'Disk' }] },
    { kind: 'select', options: [{ points: 100 }, { points: 0 }, { points: 0 }] },
    { kind: 'choice' },
    { kind: 'text' },
  ]);
  expect(notes).toMatchObject([{ row: 6, message: expect.stringMatching(/dropdown is computed/) }]);
});

test.each([
  ['When did you last rehearse?', 'text'],
  ['Where it applies, is it enforced?', 'choice'],
  ['Name-based access is reviewed', 'choice'],
  ['Country of registration', 'text'],
  ['Date of the last rehearsal', 'date'],
  ['¿Qué datos guarda?', 'text'],
])('without a dropdown, "%s" is read as %s', (question, kind) => {
  expect(readRows([['Question'], [question]]).each('kind')).toEqual([kind]);
});

test('ticks under a header of several rows are read as the answers', () => {
  const { questions, answers, notes } = readRows([
    ['ID', 'Question', 'Answers', '', '', 'Notes', 'Mapping'],
    ['', '', '', '', '', '', 'Framework one'],
    ['', '', 'Yes', 'No', 'Not Applicable', '', 'Clause'],
    [...numbered[0], '', 'x', '', 'Planned'],
    [...numbered[1], '☐', '☐', '☐'],
    [...numbered[2], 'x', 'x'],
  ]);
  expect(questions[0].place).toMatchObject({
    answer: null,
    comment: 'F',
    ticks: [{ column: 'C', label: 'Yes' }, { column: 'D' }, { column: 'E' }],
  });
  expect(answers).toEqual([{ questionId: 1, answer: 'No', comment: 'Planned' }]);
  expect(notes).toMatchObject([{ row: 6, message: expect.stringMatching(/More than one/) }]);
});

test('a repeated question is answered where it is typed, and a merged answer has no comment cell', () => {
  const header = form.rows[0];
  const { questions, sheets } = read(
    {
      name: 'One',
      rows: [header, [...numbered[0], computed('0')], numbered[1]],
      after: merged('C3:D3'),
    },
    { name: 'Two', rows: [header, numbered[0], numbered[2]] },
  );
  expect(questions.map(({ place }) => [place.sheet, place.answer, place.comment])).toEqual([
    ['Two', 'C', 'D'],
    ['One', 'C', null],
    ['Two', 'C', 'D'],
  ]);
  expect(sheets[1].grid.rows.map(({ purpose }) => purpose)).toEqual([
    'header',
    'repeat',
    'question',
  ]);
});

test.each(['No', 'yes', 'N/A', 'Not Applicable', 'Partially', 'Nein', 'Yes / No'])(
  'a line that is only "%s" is left out with a note, and names no section',
  (word) => {
    const lines = ['Premises', ...asked.flatMap((question) => [question, word])];
    const { sections, each, notes } = readFile(
      ['Question,Answer,Comment', ...lines.map((line) => `"${line}",,`)].join('\r\n'),
    );
    expect([sections, each('question')]).toEqual([['Premises'], asked]);
    expect(notes.map(({ text }) => text)).toEqual([word, word, word]);
  },
);

describe('the good answer', () => {
  test('and the weight come from a key on a hidden sheet', () => {
    const rows = [
      ['Master list'],
      ['Code', 'Compliant Response', 'Default Weight'],
      ['PH-02', 'No', '20'],
      ['PH-01', 'Yes', '5'],
      ['PH-03', 'Not scored'],
    ];
    const { each, warnings, scoringWarnings } = read(form, {
      name: 'Master',
      state: 'hidden',
      rows,
    });
    expect([each('preferred'), each('weight')]).toEqual([
      ['Yes', 'No', 'Yes'],
      [5, 20, 0],
    ]);
    expect(warnings).toEqual([expect.stringContaining('"Master"')]);
    expect(scoringWarnings).toEqual(warnings);
  });

  test('comes from a column beside the questions', () => {
    const csv = 'Question,Expected answer\nIs it locked?,Y\nWas it burgled?,N';
    expect(readFile(csv).each('preferred')).toEqual(['Yes', 'No']);
  });

  test('is only doubted where there is no key', () => {
    const { mayPreferNo, each } = readFile(
      'Question\nHave you had a data breach?\nDo you have a breach plan?\nAre passwords kept in plain text?',
    );
    expect(mayPreferNo).toEqual([1, 3]);
    expect(each('preferred')).toEqual(['Yes', 'Yes', 'Yes']);
  });
});

describe('rows', () => {
  test('items under a question keep its words, and a bold row is a section', () => {
    const { each, sections } = readRows([
      ['No.', 'Question', 'Response'],
      ['1', 'Do you use the following?'],
      ['', 'Locks'],
      ['', 'Alarms'],
      ['', bold('People')],
      ['2', 'Are staff screened?'],
      ['3', 'Are they trained?'],
      ['4', 'Do they sign terms?'],
    ]);
    expect(each('question').slice(1, 3)).toEqual([
      'Do you use the following? Locks',
      'Do you use the following? Alarms',
    ]);
    expect(sections).toEqual(['Form', 'People']);
  });

  test('fields above the header are kept, and instructions and a summary are reported', () => {
    const { each, sections, notes } = readRows([
      ['G-1', 'Company name'],
      ['ID', 'Question', 'Answer', 'Guidance'],
      ['Premises'],
      ['', 'Describe each site that you use, and answer for the weakest of them.'],
      ...numbered.map((row) => [...row, '', computed('0')]),
      ['', 'Answered so far', computed('3')],
    ]);
    expect(each('reference')).toEqual(['G-1', 'PH-01', 'PH-02', 'PH-03']);
    expect(each('description')).toEqual(['', '', '', '']);
    expect(sections.at(-1)).toBe('Premises');
    expect(notes.map(({ row }) => row)).toEqual([4, 8]);
  });

  test('a cell of several questions is split, and a list inside one question is not', () => {
    const { each } = readRows([
      ['Control ID', 'Questions'],
      ['A-1', 'A-1a - Is it locked?\n\nA-1b - Is it alarmed?'],
      ['A-2', 'A-2a - Does the policy cover:\n1. keys\n2. badges?'],
    ]);
    expect(each('reference')).toEqual(['A-1a', 'A-1b', 'A-2a']);
  });

  test('an id that is mistyped, or restarts on another sheet, loses no question', () => {
    const sheet = (name, rows) => ({ name, rows: [['ID', 'Question'], ...rows] });
    const { each, notes } = read(
      sheet('One', [...numbered, ['PH-01', 'Are keys counted?']]),
      sheet('Two', [['PH-01', 'Is there a privacy officer?']]),
    );
    expect(each('question')).toHaveLength(5);
    expect(notes).toMatchObject([{ sheet: 'One', row: 5 }]);
  });

  test('ids and weights are read as the cells show them', () => {
    const rows = [
      ['ID', 'Question', 'Weight'],
      [formatted(2.1, '0.00'), asked[0], formatted(0.4, '0%')],
    ];
    expect(readRows(rows).questions).toMatchObject([{ reference: '2.10', weight: 40 }]);
  });

  test('helper columns name no section', () => {
    const csv =
      'use,level,key,title,text\n,1,BAT,Bâtiment,\nx,2,BAT.1,,Les portes sont fermées le soir.\nx,2,BAT.2,,Les clés sont comptées chaque mois.';
    const { sections, each } = readFile(csv);
    expect([sections, each('reference')]).toEqual([['Bâtiment'], ['BAT.1', 'BAT.2']]);
  });

  test('a person can say what any row is', () => {
    const rows = { 2: 'heading', 3: 'skipped' };
    const { sections, each, notes } = readFile(workbookOf([form]), [{ name: 'Form', rows }]);
    expect([sections, each('question'), notes]).toEqual([[asked[0]], [asked[2]], []]);
  });
});

test.each(['Question\n', ''])(
  'a comma does not end a question in a plain list headed %j',
  (header) => {
    const lines = [
      'Are doors, gates and windows locked?',
      'Is it alarmed?',
      'Are keys counted, at least yearly?',
    ];
    expect(readFile(header + lines.join('\n')).each('question')).toEqual(lines);
  },
);

test('an assumed encoding is named', () => {
  const { warnings, assumedEncoding } = readFile(
    iconv.encode('Pytanie\nCzy są kopie?', 'windows-1250'),
  );
  expect(warnings).toEqual([expect.stringContaining(assumedEncoding.name)]);
});

test("a Word document's tables are sections, with their dropdowns and boxes", () => {
  const { sections, questions, answers } = readFile(
    wordFileOf(
      'Please return this by Friday.',
      'Premises',
      [
        ['No.', 'Question', 'Answer'],
        ['1', asked[0], wordDropdown('Yes', 'No')],
        ['2', asked[1], '☐ Yes ☒ No'],
      ],
      'Records',
      [['3', asked[2], '']],
    ),
  );
  expect(sections).toEqual(['Premises', 'Records']);
  expect(questions.map(({ place }) => `${place.sheet} ${place.answer}${place.row}`)).toEqual([
    'Table 1 C2',
    'Table 1 C3',
    'Table 2 C1',
  ]);
  expect(answers).toEqual([{ questionId: 2, answer: 'No', comment: null }]);
});

test('a filled form in unknown words is read as the blank one is', () => {
  const rows = [
    ['Topic here', 'Our verdict'],
    [bold('Part one')],
    ['Locked doors', 'Yes'],
    ['Escorted visitors', 'No'],
    ['Shredded paper', 'Yes'],
  ];
  const { each, answers } = readRows(rows);
  expect(each('question')).toEqual(['Locked doors', 'Escorted visitors', 'Shredded paper']);
  expect(answers.map(({ answer }) => answer)).toEqual(['Yes', 'No', 'Yes']);
});

test("an analyst's sheet that comes first is still not the one for answering", () => {
  const rows = [
    ['ID', 'Question', 'Given', 'Score', 'Agreed'],
    ...numbered.map((row) => [...row, computed('0'), computed('0')]),
  ];
  const { sheets } = read({ name: 'First', rows, after: dropdowns({ 'E2:E4': '"Yes,No"' }) }, form);
  expect(sheets.map(({ included }) => included)).toEqual([false, true]);
});

test('too many sections are merged, and that is said', () => {
  const rows = Array.from({ length: 120 }, (_, n) => [
    `Area ${n % 3} - Topic ${n}`,
    `Is control ${n} there?`,
  ]);
  const { sections, warnings } = readRows([['Section', 'Question'], ...rows]);
  expect(sections).toEqual(['Area 0', 'Area 1', 'Area 2']);
  expect(warnings).toEqual([expect.stringContaining('120 sections')]);
});

test('the columns may come in any order, and a lone comment cell may begin with the answer', () => {
  const { each, answers } = readFile(
    'Weight,Question,Notes,ID\n2,Is it locked?,"Yes, at night.",A-1\n3,Is it alarmed?,No comment yet,A-2',
  );
  expect(each('reference')).toEqual(['A-1', 'A-2']);
  expect(answers).toMatchObject([
    { answer: 'Yes', comment: 'at night.' },
    { answer: null, comment: 'No comment yet' },
  ]);
});
