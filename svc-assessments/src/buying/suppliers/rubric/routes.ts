// The questions from which a service's tier is proposed, so that colleagues tier alike.
import { isDeepStrictEqual } from 'node:util';
import { inBatches } from '@attestry/service-kit';
import type { Assessments } from '../../../service';
import { servicesOf, underRubric } from '../services';
import { lockList, suppliersOf, updateSuppliers } from '../store';
import { withChanges, type Supplier } from '../supplier';
import { rubricOf } from './store';

export function rubricRoutes({ db, clock, route }: Assessments) {
  route('GET /api/suppliers/rubric', ({ caller }) => rubricOf(db, caller.company.id));

  route('PUT /api/suppliers/rubric', ({ caller, body: rubric }) =>
    db.transaction(async (trx) => {
      const buyerVendorId = caller.company.id;
      await lockList(trx, buyerVendorId);
      await trx('tieringRubrics')
        .insert({ buyerVendorId, questions: JSON.stringify(rubric.questions) })
        .onConflict('buyerVendorId')
        .merge();

      let retiered = 0;
      const answered = suppliersOf(trx, buyerVendorId).whereRaw(
        `jsonb_path_exists(services, '$[*].answers.*')`,
      );
      for await (const batch of inBatches<Supplier>(answered, 'id')) {
        const changed = batch.flatMap((supplier) => {
          const had = servicesOf(supplier);
          const services = had.map((service) => underRubric(service, rubric));
          retiered += services.filter(({ tier }, place) => tier !== had[place]?.tier).length;
          return isDeepStrictEqual(services, had) ? [] : withChanges(supplier, { services });
        });
        await updateSuppliers(trx, buyerVendorId, changed, clock.now());
      }
      return { ...rubric, retiered };
    }),
  );
}
