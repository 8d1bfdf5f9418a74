import escapeHtml from 'escape-html';

export class Html {
  constructor(readonly markup: string) {}
}

type Value = Html | string | number | false | null | undefined | Value[];

function render(value: Value): string {
  if (Array.isArray(value)) return value.map(render).join('');
  if (value instanceof Html) return value.markup;
  return value === false || value == null ? '' : escapeHtml(String(value));
}

/** Escapes every value that is not itself made by `html`, so text can only ever be text. */
export const html = (parts: TemplateStringsArray, ...values: Value[]) =>
  new Html(parts.map((part, index) => part + render(values[index])).join(''));
