import { notFound } from '@attestry/service-kit';
import type { Assessments } from '../service';
import { findQuestionnaire } from './catalog';

export function questionnaireRoutes({ route }: Assessments) {
  route('GET /api/questionnaires/:questionnaireId', ({ params, query }) => {
    const questionnaire = findQuestionnaire(params.questionnaireId, query.version);
    if (!questionnaire) throw notFound('Questionnaire');
    return questionnaire;
  });
}
