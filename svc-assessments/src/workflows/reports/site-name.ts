import type { Assessments } from '../../service';

/** A closed installation goes by its host's name. */
export async function siteNameOf({ call }: Assessments) {
  const { host } = await call('GET /internal/host-company', {});
  return host?.name ?? 'Attestry';
}
