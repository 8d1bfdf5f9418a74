import { companiesIn, type EventPayload } from '@attestry/contracts/events';
import { days, hours, later } from '@attestry/service-kit';
import type { Mailer } from '../mailer/mailer';
import { messages } from '../messages';
import type { FindCompany, NotifyEvent } from '../messages/message';
import { addNotifications } from '../notifications/add';
import { kindOf } from '../preferences/kinds';
import { followAddress } from '../preferences/store';
import { eraseCompany, eraseDeliveries } from '../privacy/purge';
import type { Notify } from '../service';
import { queueDeliveries } from '../webhooks/queue';
import { digestJob } from './digests';
import { reportInvitation } from './invitations';
import { createMailSender } from './send-mails';
import { turns } from './turns';

/** Every step is safe to repeat, so an event with any failure is simply tried again. */
export function deliverEvents(service: Notify, mailer: Mailer) {
  const { on, emit, every, call, db, clock } = service;
  const sendMails = createMailSender(service, mailer);
  digestJob(service, sendMails);

  const findCompany: FindCompany = async (id) =>
    (await call('POST /internal/companies/lookup', { body: { ids: [id] } }))[0];

  function handle<Type extends NotifyEvent>(type: Type) {
    on(type, async (event, { eventId }) => {
      if (type === 'company.purged')
        await eraseCompany(service, event as EventPayload<'company.purged'>);
      if (type === 'company.assessments-erased')
        await eraseDeliveries(db, event as EventPayload<'company.assessments-erased'>);

      if (type === 'account.email-changed')
        await followAddress(db, event as EventPayload<'account.email-changed'>);

      const told = await messages[type](event, findCompany);
      const aboutVendorIds = companiesIn(type, event);
      const cause = {
        eventId,
        isAwaited: turns.isAwaited(type),
        kind: kindOf(type),
        aboutVendorIds,
      };
      // Side by side: the bell rings and webhooks are called while mail is down, and the reverse.
      const [{ anySent, errors }, others] = await Promise.all([
        sendMails(cause, told),
        Promise.allSettled([
          addNotifications(service, { eventId, type, aboutVendorIds }, told),
          queueDeliveries(service, { eventId, type, event }),
        ]),
      ]);

      if (type === 'assessment.invited') {
        const invitation = event as EventPayload<'assessment.invited'>;
        await reportInvitation(service, invitation, anySent ? 'sent' : 'failed');
      }
      if (type === 'campaign.asked') {
        const { requestId, mailNumber } = event as EventPayload<'campaign.asked'>;
        const status = anySent ? 'sent' : 'failed';
        await emit(db, 'campaign.delivery-changed', { requestId, mailNumber, status });
      }
      if (type === 'team.invited') {
        const { invitationId } = event as EventPayload<'team.invited'>;
        const status = anySent ? 'sent' : 'failed';
        if (invitationId)
          await emit(db, 'team-invitation.delivery-changed', { invitationId, status });
      }
      for (const error of errors) throw error;
      for (const other of others) if (other.status === 'rejected') throw other.reason;
    });
  }

  for (const type of Object.keys(messages)) handle(type as NotifyEvent);

  every('forget-mails', hours(6), () =>
    db('mails')
      .where('finishedAt', '<', later(clock.now(), -days(30)))
      .delete(),
  );
}
