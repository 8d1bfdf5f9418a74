import { Notice } from '@attestry/ui';
import { ClashNotice } from '../../answers/ClashNotice';
import { keepFocus } from '../../forms/keepFocus';
import type { AnswerSheet } from './useAnswers';

interface ObjectionProps {
  sheet: AnswerSheet;
  questionId: number;
  /** Takes the focus once a choice has removed the notice. */
  refocus: () => void;
}

/** Why an answer is not saved. */
export function Objection({ sheet, questionId, refocus }: ObjectionProps) {
  const objection = sheet.refused[questionId];
  const rival = sheet.contested[questionId];
  if (!objection) return null;

  const { value, text, comment, evidence = [] } = sheet.savedAnswers.get(questionId) ?? {};
  const titles = evidence.map(({ title }) => title).join(', ');
  return (
    <div id={`objection-${questionId}`} tabIndex={-1}>
      {rival ? (
        <ClashNotice
          rival={rival}
          message={objection}
          saved={{ answer: value ?? text, evidence: titles, comment }}
          onKeep={(whose) => keepFocus(() => sheet.keep(`${questionId}`, whose), refocus)}
        />
      ) : (
        <Notice tone="danger" title="This answer is not saved">
          {objection}
        </Notice>
      )}
    </div>
  );
}

/** Its question must be on the page already. */
export function showObjection(questionId: number) {
  const objection = document.getElementById(`objection-${questionId}`);
  objection?.focus({ preventScroll: true });
  objection?.scrollIntoView({ block: 'center' });
}
