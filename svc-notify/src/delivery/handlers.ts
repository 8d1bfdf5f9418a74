import { companiesIn, type EventPayload } from '@attestry/contracts/events';
import { days, hours, later } from '@attestry/service-kit';
import type { Mailer } from '../mailer/mailer';
import { messages } from '../messages';
import type { FindCompany, NotifyEvent } from '../messages/message';
import { addNotifications } from '../notifications/add';
import { eraseCompany, eraseDeliveries } from '../privacy/purge';
import type { Notify } from '../service';
import { reportInvitation } from './invitations';
import { createMailSender } from './send-mails';
import { turns } from './turns';

/** Every step is safe to repeat, so an event with any failure is simply tried again. */
export function deliverEvents(service: Notify, mailer: Mailer) {
  const { on, emit, every, call, db, clock } = service;
  const sendMails = createMailSender(service, mailer);

  const findCompany: FindCompany = async (id) =>
    (await call('POST /internal/companies/lookup', { body: { ids: [id] } }))[0];

  function handle<Type extends NotifyEvent>(type: Type) {
    on(type, async (event, { eventId }) => {
      if (type === 'company.purged')
        await eraseCompany(service, event as EventPayload<'company.purged'>);
      if (type === 'company.assessments-erased')
        await eraseDeliveries(db, event as EventPayload<'company.assessments-erased'>);

      const told = await messages[type](event, findCompany);
      // Side by side: the bell rings while mail is down, and mail leaves without the bell.
      const [{ anySent, errors }, bellErrors] = await Promise.all([
        sendMails({ eventId, isAwaited: turns.isAwaited(type) }, told),
        addNotifications(
          service,
          { eventId, type, aboutVendorIds: companiesIn(type, event) },
          told,
        ).then(
          () => [],
          (error: unknown) => [error],
        ),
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
      for (const error of [...errors, ...bellErrors]) throw error;
    });
  }

  for (const type of Object.keys(messages)) handle(type as NotifyEvent);

  every('forget-mails', hours(6), () =>
    db('mails')
      .where('finishedAt', '<', later(clock.now(), -days(30)))
      .delete(),
  );
}
