import type { IncomingMessage } from 'node:http';
import { forbidden } from '@attestry/service-kit';

/** Refuses a write that another site's page made. Scripts send no Origin and pass. */
export function sameOriginWrites(publicUrl: string) {
  const { protocol } = new URL(publicUrl);

  return ({ method, headers: { origin, host } }: IncomingMessage) => {
    if (!origin || method === 'GET' || method === 'HEAD') return;
    // The Host form lets `localhost` work when the public address is 127.0.0.1.
    if (origin !== publicUrl && origin !== `${protocol}//${host ?? ''}`) {
      throw forbidden('This request came from another site.', 'cross_origin');
    }
  };
}
