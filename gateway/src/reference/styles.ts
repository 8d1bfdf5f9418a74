export const styles = `
body { display: grid; grid-template-columns: 200px minmax(0, 1fr); gap: var(--space-10); max-width: 1160px; margin: auto; padding: var(--space-10) var(--space-6); }
nav { position: sticky; top: var(--space-10); align-self: start; }
nav a { display: block; padding: var(--space-1) 0; color: var(--text-secondary); text-decoration: none; }
nav a:hover { color: var(--brand-text); }
nav .home { margin-bottom: var(--space-4); color: var(--text); font-size: var(--text-xl); font-weight: 620; }
ul { margin: 0; padding: 0; list-style: none; }
h1 { font-size: var(--text-2xl); font-weight: 620; }
h2 { margin: var(--space-10) 0 var(--space-3); font-size: var(--text-xl); font-weight: 600; }
h3 { margin: var(--space-5) 0 var(--space-1); font-size: var(--text-md); font-weight: 600; }
p { max-width: 76ch; margin-top: var(--space-3); color: var(--text-secondary); }
code, pre { font-family: var(--font-mono); font-size: var(--text-sm); overflow-wrap: anywhere; }
pre { margin-top: var(--space-3); padding: var(--space-3); border-radius: var(--radius); background: var(--surface-muted); white-space: pre-wrap; }
summary { cursor: pointer; }
.operations { border: 1px solid var(--border); border-radius: var(--radius-lg); background: var(--surface); }
.operation + .operation { border-top: 1px solid var(--border); }
.operation > summary { display: grid; grid-template-columns: 60px minmax(0, 1fr) auto; gap: 0 var(--space-3); align-items: baseline; padding: var(--space-3) var(--space-4); }
.operation > summary::after { content: '+' / ''; grid-area: 1 / 3; color: var(--text-muted); }
.operation[open] > summary::after { content: '−' / ''; }
.operation > summary:hover > code { color: var(--brand-text); }
.operation > summary > span { grid-column: 2; color: var(--text-muted); }
.operation > div { padding: 0 var(--space-4) var(--space-5) 88px; }
.method { border-radius: var(--radius-sm); background: var(--brand-soft); color: var(--brand-text); font-size: var(--text-xs); text-align: center; }
.fields > li { padding: 6px 0; border-top: 1px solid var(--border); }
.fields :is(span, i, b) { margin-left: var(--space-1); color: var(--text-muted); font-size: var(--text-sm); font-style: normal; overflow-wrap: anywhere; }
.fields b { color: var(--warning); font-weight: 500; }
.fields summary { padding: var(--space-1) 0; color: var(--brand-text); font-size: var(--text-sm); }
.fields .fields { padding-left: var(--space-4); }
@media (max-width: 800px) {
  body { display: block; padding: var(--space-6) var(--space-4); }
  nav { position: static; margin-bottom: var(--space-6); }
  nav ul { display: flex; flex-wrap: wrap; gap: 0 var(--space-4); }
  .operation > div { padding-left: var(--space-4); }
}`;
