import { monthOf } from '@attestry/contracts';
import { rowsOf, type Db } from '@attestry/service-kit';

export interface Activity {
  views: number;
  downloads: number;
}

export const countActivity = (db: Db, vendorId: string, kind: keyof Activity, at: Date) =>
  db('monthlyActivity')
    .insert({ vendorId, month: monthOf(at), [kind]: 1 })
    .onConflict(['vendorId', 'month'])
    .merge({ [kind]: db.raw('monthly_activity.?? + 1', [kind]) });

/** The `Activity` of `wanted.vendor_id` in `:month`, as one value, or null. */
export const activitySql = `(
  select json_build_object('views', views, 'downloads', downloads) from monthly_activity it
  where it.vendor_id = wanted.vendor_id and month = :month)`;

export async function totalActivity(db: Db): Promise<Activity> {
  const [total] = await rowsOf<Partial<Activity>>(
    db,
    'select sum(views) as views, sum(downloads) as downloads from monthly_activity',
  );
  return { views: total?.views ?? 0, downloads: total?.downloads ?? 0 };
}
