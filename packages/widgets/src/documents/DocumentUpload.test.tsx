import { ApiError } from '@attestry/ui';
import { renderInSlice } from '@attestry/ui/testing';
import { act, fireEvent, screen, within } from '@testing-library/react';
import { DocumentUpload } from './DocumentUpload';

const stored = {
  id: 'd1',
  title: 'Policy',
  categoryLabel: 'Other',
  fileSize: 2048,
  visibility: 'public',
};

function setUp(props = {}) {
  const handlers = { onUpload: jest.fn(async () => {}), onRemove: jest.fn(async () => {}) };
  return {
    ...handlers,
    ...renderInSlice(<DocumentUpload mode="priority" documents={[]} {...handlers} {...props} />),
  };
}

const file = (name, size = 100) =>
  Object.defineProperty(new File(['x'], name), 'size', { value: size });
const drop = (...files) =>
  fireEvent.drop(screen.getByText('Drag and drop a file here'), { dataTransfer: { files } });
const button = (name) => screen.getByRole('button', { name });
const category = () => screen.getByLabelText('Category');

test('offers a workbook as a questionnaire that is shared on request', () => {
  setUp();
  drop(file('CAIQ.xlsx', 100));

  expect(category()).toHaveValue('vendor_questionnaire');
  expect(screen.getByRole('radio', { name: /On request/ })).toBeChecked();
});

test.each([
  ['big.pdf', 10_485_761, 'Please select a file smaller than 10MB.'],
  ['sheet.xlsm', 100, 'Please select a PDF, Word document, or image file.'],
  ['empty.pdf', 0, 'Please select a file that has some content.'],
])('refuses %s before uploading', (name, size, message) => {
  setUp();
  drop(file(name, size));

  expect(screen.getByRole('alert')).toHaveTextContent(message);
  expect(screen.queryByLabelText('Category')).toBeNull();
});

test('takes a file of exactly 10 MB, titled after it, and needs a category', async () => {
  const { user, onUpload } = setUp();
  drop(file('Pen test v1.2.PDF', 10_485_760));
  expect(screen.getByLabelText('Title')).toHaveValue('Pen test v1.2');

  await user.click(button('Upload Document'));

  expect(category()).toHaveAccessibleDescription('Please select a category');
  expect(category()).toHaveFocus();
  expect(onUpload).not.toHaveBeenCalled();
});

test('visibility follows the category until the person chooses one', async () => {
  const { user } = setUp();
  drop(file('report.pdf'));

  await user.selectOptions(category(), 'Penetration Test Report');
  expect(screen.getByRole('radio', { name: 'On request' })).toBeChecked();

  await user.click(screen.getByRole('radio', { name: 'Private' }));
  await user.selectOptions(category(), 'Information Security Policy');
  expect(screen.getByRole('radio', { name: 'Private' })).toBeChecked();
});

test('a certification from the short list is filed as the one that it is', async () => {
  const { user, onUpload } = setUp();
  drop(file('audit.pdf'));

  await user.selectOptions(category(), 'ISO 27001/SOC 2 Certification');
  await user.selectOptions(screen.getByLabelText(/^Which is it/), 'SOC 2 Type II Report');
  await user.click(button('Upload Document'));

  expect(onUpload.mock.calls[0][0].body).toMatchObject({
    category: 'soc2_type2_report',
    visibility: 'on_request',
  });
});

test('the full mode offers all 28 types in groups, and evidence has no visibility', () => {
  setUp({ mode: 'full', asEvidence: true });
  drop(file('report.pdf'));

  const groups = within(category()).getAllByRole('group');
  expect(groups.flatMap((group) => within(group).getAllByRole('option'))).toHaveLength(28);
  expect(screen.queryByRole('radio')).toBeNull();
});

test('shows progress, and Cancel stops the upload', async () => {
  const { user, onUpload } = setUp();
  onUpload.mockReturnValue(new Promise(() => {}));
  drop(file('report.pdf'));
  await user.selectOptions(category(), 'other');
  await user.click(button('Upload Document'));
  const [{ onProgress, signal }] = onUpload.mock.calls[0];

  act(() => onProgress(40));
  expect(screen.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '40');

  await user.click(button('Cancel'));
  expect(signal.aborted).toBe(true);
  expect(button('Select File')).toHaveFocus();
});

test('a failure keeps the form; the retry has the same key, then the next file follows', async () => {
  const { user, shell, onUpload } = setUp();
  onUpload.mockRejectedValueOnce(new ApiError(503, '{"message":"Storage is down"}'));
  drop(file('first.pdf'), file('second.png'));
  await user.selectOptions(category(), 'other');

  await user.click(button('Upload Document'));
  expect(screen.getByRole('alert')).toHaveTextContent('Storage is down');
  await user.click(button('Upload Document'));

  const [[first], [retry]] = onUpload.mock.calls;
  expect(retry.idempotencyKey).toBe(first.idempotencyKey);
  expect(retry.body).toMatchObject({ category: 'other', title: 'first', visibility: 'public' });
  expect(shell.toast.mock.calls.map(([{ title }]) => title)).toEqual([
    'Upload failed',
    'Document uploaded successfully',
  ]);
  expect(screen.getByLabelText('Title')).toHaveValue('second');
});

test('stops at the limit, and removes only once confirmed', async () => {
  const { user, onRemove } = setUp({ documents: [stored], max: 1 });
  expect(
    screen.getByText('Upload limit reached. You can upload a maximum of 1 documents.'),
  ).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Select File' })).toBeNull();

  await user.click(button('Remove Policy'));
  expect(onRemove).not.toHaveBeenCalled();
  await user.click(button('Remove'));

  expect(onRemove).toHaveBeenCalledWith(stored);
});

test.each([
  ['a required step with no documents', {}, true],
  ['a required step with one', { documents: [stored] }, false],
  ['an optional step', { onSkip() {} }, false],
])('Continue on %s', (_, props, disabled) => {
  setUp({ onContinue() {}, ...props });
  expect(button('Continue').disabled).toBe(disabled);
});

test('Continue waits until a picked file is uploaded or cancelled', async () => {
  const { user } = setUp({ documents: [stored], onContinue() {} });

  drop(file('report.pdf'));
  expect(button('Continue')).toBeDisabled();

  await user.click(button('Cancel'));
  expect(button('Continue')).toBeEnabled();
});
