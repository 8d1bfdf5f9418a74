// Shows how a company's own file reads as a questionnaire, before anything is kept.
import { questionnaireImportForm } from '@attestry/contracts/assessments';
import { validate } from '@attestry/service-kit';
import { receiveSpreadsheet } from '../../base/spreadsheets';
import type { Assessments } from '../../service';
import { readQuestionnaireFile } from './read-file';

export function questionnaireImportRoutes(service: Assessments) {
  service.route('POST /api/questionnaires/import', async ({ caller, ctx }) => {
    const { fields, ...file } = await receiveSpreadsheet(ctx.req);
    const { preview, ...choices } = validate(questionnaireImportForm, fields);
    return readQuestionnaireFile(service, caller.company.id, file, {
      ...choices,
      isPreview: preview === 'true',
    });
  });
}
