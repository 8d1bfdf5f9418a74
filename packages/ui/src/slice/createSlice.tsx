import type { ShellApi } from '@attestry/contracts/shell';
import { setNonce } from 'get-nonce';
import React, { type ComponentType } from 'react';
import ReactDOMClient from 'react-dom/client';
import singleSpaReact from 'single-spa-react';
import { PageBoundary } from './PageBoundary';
import { SliceProviders } from './SliceProviders';
import { SliceRouter } from './SliceRouter';

interface SliceProps {
  name: string;
  shell: ShellApi;
}

/** Turns a slice's root component into the lifecycles that the shell mounts. */
export function createSlice(App: ComponentType) {
  // Radix adds a style element to lock scrolling, which the Content-Security-Policy must know.
  const nonce = document.querySelector<HTMLMetaElement>('meta[property="csp-nonce"]')?.nonce;
  if (nonce) setNonce(nonce);

  return singleSpaReact<SliceProps>({
    React,
    ReactDOMClient,
    suppressComponentDidCatchWarning: true,
    rootComponent: ({ name, shell }) => (
      <SliceProviders shell={shell}>
        <SliceRouter slice={name}>
          <PageBoundary>
            <App />
          </PageBoundary>
        </SliceRouter>
      </SliceProviders>
    ),
  });
}
