// Webhooks tell a company's other tools of its events, to the Standard Webhooks specification.
import { maxWebhooks } from '@attestry/contracts/notify';
import {
  conflict,
  countOf,
  days,
  hours,
  invalidField,
  later,
  lockNamed,
  mapPage,
  newId,
  notFound,
  paginate,
  succeeded,
  type Limit,
  type Member,
} from '@attestry/service-kit';
import { randomBytes } from 'node:crypto';
import type { Notify } from '../service';
import { attempt } from './attempt';
import { startSender } from './sender';
import {
  newDelivery,
  presentDelivery,
  presentWebhook,
  type DeliveryRow,
  type WebhookRow,
} from './store';

const byHand: Limit = {
  name: 'webhook-tries',
  max: 120,
  window: hours(1),
  message: 'Your company has tested or resent many deliveries.',
};

const keptFor = days(30);

const newSigningSecret = () => `whsec_${randomBytes(32).toString('base64')}`;

interface OnWebhook {
  caller: Member;
  params: { webhookId: string };
}

export function webhookRoutes(service: Notify) {
  const { db, clock, limits, outbound, settings, route } = service;
  service.keep(startSender(service));

  const webhooksOf = ({ company }: Member) =>
    db<WebhookRow>('webhooks').where({ vendorId: company.id });

  async function webhookOf({ caller, params }: OnWebhook) {
    const found = await webhooksOf(caller).where({ id: params.webhookId }).first();
    if (!found) throw notFound('Webhook');
    return found;
  }

  function requireCallable(url: string) {
    const fault = outbound.faultOf(url);
    if (fault) throw invalidField('url', fault);
  }

  async function tryByHand(webhook: WebhookRow, delivery: DeliveryRow | undefined) {
    const tried = delivery && (await attempt(service, webhook, delivery, { isScheduled: false }));
    if (!tried) throw notFound('Delivery');
    return presentDelivery(tried);
  }

  route('GET /api/webhooks', async ({ caller }) =>
    (await webhooksOf(caller).orderBy(['createdAt', 'id'])).map(presentWebhook),
  );

  route('POST /api/webhooks', async ({ body, caller, createOnce }) => {
    requireCallable(body.url);
    const vendorId = caller.company.id;
    const { id, isRepeat } = await db.transaction((trx) =>
      createOnce(trx, async () => {
        await lockNamed(trx, `webhooks of ${vendorId}`);
        if ((await countOf(trx('webhooks').where({ vendorId }))) >= maxWebhooks) {
          throw conflict(`A company has at most ${maxWebhooks} webhooks. Delete one first.`);
        }
        const row = { ...body, id: newId(), vendorId, events: [...new Set(body.events)] };
        await trx('webhooks').insert({
          ...row,
          secret: newSigningSecret(),
          createdAt: clock.now(),
        });
        return row.id;
      }),
    );
    const created = await webhookOf({ caller, params: { webhookId: id } });
    return { ...presentWebhook(created), secret: isRepeat ? null : created.secret };
  });

  route('PATCH /api/webhooks/:webhookId', async (request) => {
    const { id, url, enabled } = await webhookOf(request);
    const { body } = request;
    const isMoved = body.url !== undefined && body.url !== url;
    if (isMoved) requireCallable(body.url ?? '');

    await db('webhooks')
      .where({ id })
      .update({
        id,
        ...body,
        events: body.events && [...new Set(body.events)],
        ...(isMoved && { failingSince: null }),
        ...(body.enabled && !enabled && { failingSince: null, failure: null }),
      });
    return presentWebhook(await webhookOf(request));
  });

  route('DELETE /api/webhooks/:webhookId', async (request) => {
    const { id } = await webhookOf(request);
    await db('webhooks').where({ id }).delete();
    return succeeded;
  });

  route('POST /api/webhooks/:webhookId/secret', async (request) => {
    const webhook = await webhookOf(request);
    const secret = newSigningSecret();
    await db('webhooks')
      .where({ id: webhook.id })
      .update({ secret, oldSecret: db.ref('secret'), oldSecretUntil: later(clock.now(), days(1)) });
    return { ...presentWebhook(webhook), secret };
  });

  route('POST /api/webhooks/:webhookId/test', async (request) => {
    const webhook = await webhookOf(request);
    await limits.consume(byHand, webhook.vendorId);
    const data = { url: `${settings.PUBLIC_URL}/dashboard` };
    const [delivery] = await db('webhookDeliveries')
      .insert({
        ...newDelivery(webhook.id, 'webhook.test', data, clock.now()),
        ...{ eventId: newId(), aboutVendorIds: [], status: 'failed' },
      })
      .returning<DeliveryRow[]>('*');
    return tryByHand(webhook, delivery);
  });

  route('GET /api/webhooks/:webhookId/deliveries', async (request) => {
    const { status } = request.query;
    const rows = db('webhookDeliveries')
      .where({ webhookId: (await webhookOf(request)).id, ...(status && { status }) })
      .orderBy('position', 'desc');
    return mapPage(await paginate<DeliveryRow>(rows, request.query), presentDelivery);
  });

  route('POST /api/webhooks/:webhookId/deliveries/:deliveryId/resend', async (request) => {
    const webhook = await webhookOf(request);
    await limits.consume(byHand, webhook.vendorId);
    const key = { id: request.params.deliveryId, webhookId: webhook.id };
    return tryByHand(webhook, await db<DeliveryRow>('webhookDeliveries').where(key).first());
  });

  service.every('forget-deliveries', hours(6), () =>
    db('webhookDeliveries').where('createdAt', '<', later(clock.now(), -keptFor)).delete(),
  );
}
