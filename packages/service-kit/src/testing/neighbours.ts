import { splitRoute } from '@attestry/contracts';
import { endpointsByService } from '@attestry/contracts/api';
import Router from '@koa/router';
import { createApp } from '../http/app';
import { readJson } from '../http/body';
import { listen } from '../http/listen';
import { createLog } from '../log';

const contracts = Object.assign({}, ...Object.values(endpointsByService));

/**
 * Plays the other services' internal endpoints, holding both sides to the contract. An answer is
 * looked up at each call, so a test may swap it; one that throws is a service that is down.
 */
export function startNeighbours(answers) {
  const router = new Router();
  for (const route of Object.keys(answers)) {
    const { method, path } = splitRoute(route);
    const contract = contracts[route];

    router.register(path, [method], async (ctx) => {
      const body = contract.body?.parse(await readJson(ctx));
      ctx.body = contract.output.parse(await answers[route]({ params: ctx.params, body }));
    });
  }

  const log = createLog('neighbours', 'silent');
  const app = createApp({ log, checkReady: async () => {}, trustsRequestId: true });
  return listen(app.use(router.routes()).callback(), { HOST: '127.0.0.1', PORT: 0 });
}
