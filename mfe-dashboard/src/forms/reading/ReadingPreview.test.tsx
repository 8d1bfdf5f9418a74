import { renderInSlice } from '@attestry/ui/testing';
import { screen } from '@testing-library/react';
import { ReadingPreview } from './ReadingPreview';

const [scoring, merging] = ['The good answers are read from the file.', 'Sections are merged.'];
const source = {
  file: new File([''], 'Form.xlsx'),
  sheets: [],
  reading: { warnings: [scoring, merging], scoringWarnings: [scoring], notes: [], noteCount: 0 },
};

test.each([
  ['whoever answers it', {}, [merging]],
  ['a buyer who will score it', { showsScoring: true }, [scoring, merging]],
])('what was assumed of a file is told as it concerns %s', async (_, props, told) => {
  renderInSlice(<ReadingPreview source={source} label="File" {...props} />);
  await screen.findByText(merging);
  expect([scoring, merging].filter((text) => screen.queryByText(text))).toEqual(told);
});
