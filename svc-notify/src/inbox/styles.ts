import { fontStack } from '../layout/html-mail';

// Always light, as the mails in it are.
export const styles = `
  * { box-sizing: border-box }
  body { margin: 0; font: 14px/1.45 ${fontStack}; color: #17162b; background: #f9f9fb }
  a { color: #4437b8 }
  :focus-visible { outline: 2px solid #3a2f9f; outline-offset: -2px }
  header { display: flex; flex-wrap: wrap; gap: 4px 16px; align-items: baseline; padding: 14px 20px;
    background: #fff; border-bottom: 1px solid #e5e5ec }
  header h1 { margin: 0; font-size: 16px }
  header p { flex: 1 1 260px; margin: 0; color: #626176 }
  nav { background: #fff; overflow-y: auto }
  nav ul { margin: 0; padding: 0; list-style: none }
  nav li a { display: grid; grid-template-columns: 1fr auto; gap: 2px 12px; padding: 12px 20px;
    color: #626176; text-decoration: none; border-bottom: 1px solid #e5e5ec }
  nav li a:hover { background: #f4f4f7 }
  nav li a[aria-current] { background: #f1f0fc; box-shadow: inset 3px 0 #3a2f9f }
  nav li a > * { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
  nav strong { grid-column: 1 / -1; font-weight: 600; color: #17162b }
  nav time { font-size: 12px; font-variant-numeric: tabular-nums }
  .pages { display: flex; gap: 16px; margin: 0; padding: 12px 20px; color: #626176 }
  .envelope, .empty { margin: 0; padding: 12px 20px; color: #48475c; overflow-wrap: anywhere }
  .envelope { border-bottom: 1px solid #e5e5ec }
  .empty { padding: 96px 20px; text-align: center }
  details { max-width: 592px; margin: 0 auto 32px; padding: 0 16px; color: #48475c }
  summary { padding: 4px 0; cursor: pointer }
  pre { white-space: pre-wrap; overflow-wrap: anywhere }
  @media (min-width: 800px) {
    body { display: flex; flex-direction: column; height: 100vh }
    .panes { display: grid; grid-template-columns: 380px 1fr; flex: 1; min-height: 0 }
    nav { order: -1; border-right: 1px solid #e5e5ec }
    main { overflow-y: auto }
  }
`;
