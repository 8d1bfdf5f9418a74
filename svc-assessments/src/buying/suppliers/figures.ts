import { earliestToday } from '@attestry/contracts';
import type { EvidenceSteps } from '@attestry/contracts/catalog';
import { rowsOf, type Db } from '@attestry/service-kit';
import { isOpenSql, isOverdueSql } from '../../assessment/lifecycle/sql';
import type { AssessmentScore } from '../../questionnaires/scoring/assessment-score';
import { backedScoreOf } from '../../questionnaires/scoring/backed-score';
import { isCurrent } from './sql';
import { newestResultFirst, results } from './standing';

export interface Counts {
  supplierId: string;
  total: number;
  completed: number;
  open: number;
  overdue: number;
}

export interface LatestResult extends AssessmentScore {
  supplierId: string;
  questionnaireId: string;
  submittedAt: Date;
  failedMustPass: number[];
  /** As of today. */
  evidenceScore: number | null;
}

const ofSuppliers = `
  requestor_vendor_id = :buyerVendorId
  and (supplier_id = any(:supplierIds) or cast(:supplierIds as text[]) is null and supplier_id not in (
    select id from suppliers where buyer_vendor_id = :buyerVendorId and not ${isCurrent}))`;

const countsSql = `
  select supplier_id,
    count(*) as total,
    count(*) filter (where status = 'completed') as completed,
    count(*) filter (where ${isOpenSql()}) as open,
    count(*) filter (where ${isOverdueSql()}) as overdue
  from assessments
  where ${ofSuppliers} and not findings_only
  group by supplier_id`;

const latestSql = `
  select distinct on (supplier_id) supplier_id, questionnaire_id, submitted_at, failed_must_pass,
    final_score, overall_grade, risk_level, maturity_score, domain_scores, evidence_steps
  from ${results}
  where ${ofSuppliers}
  order by supplier_id, ${newestResultFirst}`;

/** For the suppliers named, or all but the offboarded. One without assessments is in neither list. */
export async function supplierFigures(
  db: Db,
  buyerVendorId: string,
  now: Date,
  supplierIds: string[] | null = null,
) {
  const bindings = { buyerVendorId, supplierIds, ended: earliestToday(now) };
  const latest = await rowsOf<LatestResult & { evidenceSteps: EvidenceSteps }>(
    db,
    latestSql,
    bindings,
  );
  return {
    counts: await rowsOf<Counts>(db, countsSql, bindings),
    results: latest.map(({ evidenceSteps, ...result }): LatestResult => ({
      ...result,
      evidenceScore: backedScoreOf(result, evidenceSteps, now),
    })),
  };
}

export type Figures = Awaited<ReturnType<typeof supplierFigures>>;
