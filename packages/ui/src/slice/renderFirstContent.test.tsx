import { renderFirstContent } from './renderFirstContent';

const render = (content) => renderFirstContent('slice', { path: '/', replies: [] }, content);

test("a style attribute becomes a rule, and a person's text never does", () => {
  const { html, css } = render(
    <p title="Report style=">
      {'}body{display:none}'}
      <b style={{ width: 4 }}> style="color:red"</b>
    </p>,
  );

  expect(css).toBe('#first-slice#first-slice [data-style="0"]{width:4px}');
  expect(html).toBe(
    '<p title="Report style=">}body{display:none}<b data-style="0"> style=&quot;color:red&quot;</b></p>',
  );
});

test('links and forms stay usable, and any other control is inert', () => {
  const { html } = render(
    <>
      <a href="/">{'<button>'}</a>
      <form>
        <button />
      </form>
      <button />
      <input />
    </>,
  );

  expect(html).toBe(
    '<a href="/">&lt;button&gt;</a><form><button></button></form>' +
      '<button inert aria-hidden="true"></button><input inert aria-hidden="true"/>',
  );
});
