// Expressions about one row of `suppliers`, so that a filter, a count and a list always agree.
import { earliestToday } from '@attestry/contracts';
import { tiers } from '@attestry/contracts/assessments';
import { isUnderWaySql } from '../../assessment/lifecycle/sql';

/** A review is due from the start of its day, and a deadline is missed once its day has ended. */
export const datesAt = (now: Date) => ({
  today: now.toISOString().slice(0, 10),
  ended: earliestToday(now),
});

export const isCurrent = `lifecycle <> 'offboarded'`;

/** Takes `:owner`, which may be null. */
export const isOwnedBy = `(cast(:owner as text) is null
  or lower(owner) = lower(:owner) or lower(:owner) = any(owner_emails))`;

/** Its date has come, and no assessment is under way. Takes `:today`. */
export const reviewIsDue = `(
  ${isCurrent} and next_review_date is not null and next_review_date <= :today and not exists (
    select from assessments
    where supplier_id = suppliers.id and ${isUnderWaySql()}))`;

/** Due, and not tried since that date: a supplier that declines is not asked again and again. */
export const reviewIsUntried = `(${reviewIsDue} and not exists (
  select from assessments
  where supplier_id = suppliers.id and not findings_only
    and (assessments.created_at at time zone 'UTC')::date >= next_review_date))`;

export const tierRank = `array_position('{${tiers.join()}}'::text[], tier)`;

/** Takes `:tier`: a tier, `none`, or null for all. */
export const inTier = `(cast(:tier as text) is null or coalesce(tier, 'none') = :tier)`;

/**
 * This row's `value`, as text, among rows that each have a `supplier_id`. They are read once for the
 * whole query, whatever the planner believes of a register that has just been imported.
 */
export const lookedUp = (rows: string) =>
  `((select jsonb_object_agg(supplier_id, value) from (${rows}) found) ->> suppliers.id)`;
