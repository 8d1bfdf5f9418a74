import { styled } from 'styled-components';
import { ApiError, errorMessage } from '../api/ApiError';
import { media } from '../theme/media';

/** A column of fields. The browser's own validation is off, so that ours is what people see. */
export const Form = styled.form.attrs({ noValidate: true })`
  display: flex;
  flex-direction: column;
  gap: var(--space-5);
`;

/** Fields side by side, and stacked on a phone. */
export const FieldRow = styled.div`
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: var(--space-5) var(--space-4);

  ${media.phone} {
    grid-auto-flow: row;
  }
`;

/** A form's or dialog's buttons, the main one last. */
export const Actions = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  gap: var(--space-2);

  ${media.phone} {
    > :is(button, a) {
      flex: 1 1 auto;
      min-height: 40px;
    }
  }
`;

interface FormHandle<Name extends string> {
  getValues: () => object;
  setError: (
    name: Name | 'root',
    error: { message: string },
    options?: { shouldFocus: boolean },
  ) => void;
}

/**
 * Shows a failed submit in a react-hook-form: beside the fields that the server named, with focus
 * on the first, or else as `errors.root`.
 */
export function showFormError<Name extends string>(
  form: FormHandle<Name>,
  error: unknown,
  fallback?: string,
) {
  const fields = Object.entries(error instanceof ApiError ? error.fields : {}).filter(
    ([name]) => name in form.getValues(),
  );
  fields.forEach(([name, message], index) =>
    form.setError(name as Name, { message }, { shouldFocus: index === 0 }),
  );
  if (fields.length === 0) form.setError('root', { message: errorMessage(error, fallback) });
}
