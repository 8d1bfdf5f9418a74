import { newId } from '../ids';
import { eventually } from './http';

/** What every bus must do. `open` gives a new, empty one. */
export function describeBus(name, open) {
  describe(name, () => {
    let bus;
    beforeEach(async () => (bus = await open()));
    afterEach(() => bus.close());

    const message = (type) => ({
      id: newId(),
      type,
      payload: { title: 'Zoë 報告' },
      expiresAt: null,
    });
    // As the outbox does: again and again, until the bus has taken it.
    const publish = (sent) => eventually(() => bus.publish(sent));

    function listen(consumer) {
      const received = [];
      const stop = bus.subscribe(consumer, async (got) => void received.push(got));
      return { received, stop };
    }

    test('a message reaches each consumer of its type whole, and nobody else', async () => {
      const [vendors, assessments, notify] = ['vendors', 'assessments', 'notify'].map(listen);
      const [changed, approved] = [message('document.changed'), message('vendor.approved')];
      await publish(changed);
      await publish(approved);

      await eventually(() => {
        expect(vendors.received).toEqual([changed]);
        expect(assessments.received).toEqual([changed]);
        expect(notify.received).toEqual([approved]);
      });
    });

    test('a message arrives however far off its expiry is', async () => {
      const notify = listen('notify');
      const sent = { ...message('vendor.approved'), expiresAt: '2099-12-31T12:00:00.000Z' };
      await publish(sent);

      await eventually(() => expect(notify.received).toEqual([sent]));
    });

    test('a message that the consumer could not take comes again', async () => {
      const tries = [];
      bus.subscribe('notify', async ({ id }) => {
        if (tries.push(id) < 3) throw new Error('The database is down');
      });
      const sent = message('vendor.approved');
      await publish(sent);

      await eventually(() => expect(tries).toEqual([sent.id, sent.id, sent.id]));
    });

    test('a message sent while its consumer is away arrives when it is back', async () => {
      const before = listen('notify');
      await publish(message('vendor.approved'));
      await eventually(() => expect(before.received).toHaveLength(1));
      await before.stop();

      const sent = message('vendor.approved');
      const isTaken = await bus.publish(sent).then(
        () => true,
        () => false,
      );
      const after = listen('notify');
      if (!isTaken) await publish(sent);

      await eventually(() => expect(after.received).toEqual([sent]));
      expect(before.received).toHaveLength(1);
    });
  });
}
