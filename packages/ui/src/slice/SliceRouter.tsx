import { sliceForPath } from '@attestry/contracts/shell';
import {
  createContext,
  useContext,
  useDeferredValue,
  useLayoutEffect,
  useReducer,
  useState,
  type ReactNode,
} from 'react';
import { Router } from 'wouter';
import { navigate, useLocationProperty } from 'wouter/use-browser-location';
import { currentAddress, useScrollMemory } from './scrollMemory';

const pathOf = (address: string) => address.split('?', 1)[0] ?? '';

const ShownAddress = createContext('');

const BeingLeft = createContext(false);

/** True while a page waits for the next. A redirect of its own would then undo that navigation. */
export const useIsBeingLeft = () => useContext(BeingLeft);

const useShownPath = (): [string, typeof navigate] => [pathOf(useContext(ShownAddress)), navigate];

function useShownSearch() {
  const address = useContext(ShownAddress);
  // wouter decodes this once before `URLSearchParams` does, which would turn "%25" into "%".
  return address.slice(pathOf(address).length).replaceAll('%', '%25');
}

/** The browser's address, held at its last value once it belongs to another slice. */
function useOwnAddress(slice: string): string {
  const address = useLocationProperty(currentAddress);
  const [own, setOwn] = useState(address);
  if (address !== own && sliceForPath(pathOf(address)) === slice) setOwn(address);
  return own;
}

/** Keeps each page on screen until the next, of this slice or another, is ready to replace it. */
function Pages({ address, children }: { address: string; children: ReactNode }) {
  // A deferred render waits for a lazy page without a fallback. A new query loads no code.
  const deferred = useDeferredValue(address);
  const shown = pathOf(deferred) === pathOf(address) ? address : deferred;
  useScrollMemory(shown, pathOf(shown));

  return (
    <ShownAddress value={shown}>
      <Router hook={useShownPath} searchHook={useShownSearch}>
        <BeingLeft value={shown !== address}>{children}</BeingLeft>
      </Router>
    </ShownAddress>
  );
}

export function SliceRouter({ slice, children }: { slice: string; children: ReactNode }) {
  const address = useOwnAddress(slice);
  // The slice mounts empty, since single-spa holds all navigation until then and a page's code may
  // hang. The first page is not deferred: React would pause in it, and the browser would work out
  // every style again in each pause.
  const [isMounted, noteMounted] = useReducer(() => true, false);
  useLayoutEffect(noteMounted, [noteMounted]);
  return isMounted && <Pages address={address}>{children}</Pages>;
}
