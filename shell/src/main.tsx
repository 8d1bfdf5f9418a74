import '@attestry/ui/base.css';
import type { Boot } from '@attestry/contracts/shell';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Shell } from './chrome/Shell';
import { createShellApi } from './shellApi';
import { replaceFirstContent } from './slices/firstContent';
import { createSliceHost } from './slices/host';
import { createLoader } from './slices/loader';
import { prefetchOnIntent } from './slices/prefetch';

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

const boot = JSON.parse(element('boot').textContent) as Boot;
const shell = createShellApi(boot);
const loader = createLoader(boot);
const host = createSliceHost(shell, loader);

replaceFirstContent(host);
// Synchronous, so that the slices' containers are in the page before anything mounts in them.
flushSync(() => createRoot(element('root')).render(<Shell shell={shell} host={host} />));
host.start();
prefetchOnIntent(loader);
