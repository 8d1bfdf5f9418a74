import type { Company } from '../robot/robot';
import type { Stage } from './stage';

/** Colleagues, an open invitation and API tokens. Returns a viewer who belongs to both companies. */
export async function buildTeams(stage: Stage): Promise<Company> {
  const { robot } = stage;
  const [buyer, supplier] = [await stage.company('buyer'), await stage.company('supplier')];

  const analyst = await robot.addColleague(
    buyer,
    { email: 'jo@buyer.example', role: 'editor' },
    { firstName: 'Jo', lastName: 'Example' },
  );
  const script = await robot.withToken(analyst, 'write', 'Purchasing system');
  await script.call('POST /api/suppliers', {
    body: { name: 'Yonder Couriers', service: 'Parcels', tier: 'low' },
  });
  await robot.withToken(buyer, 'read', 'Board report');
  await robot.inviteColleague(buyer, { email: 'legal@buyer.example', role: 'viewer' });

  await robot.addColleague(
    supplier,
    { email: 'kim@supplier.example', role: 'editor' },
    { firstName: 'Kim', lastName: 'Sample' },
  );

  const asAuditor = { email: 'robin@auditor.example', role: 'viewer' } as const;
  const auditor = await robot.addColleague(buyer, asAuditor, {
    firstName: 'Robin',
    lastName: 'Placeholder',
  });
  const { token } = await robot.inviteColleague(supplier, asAuditor);
  await auditor.client.call('POST /api/team/join', { body: { token } });
  return auditor;
}
