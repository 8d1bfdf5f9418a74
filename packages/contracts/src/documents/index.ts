import { accessRequestEndpoints } from './access-requests';
import { companyExportEndpoints } from './company-export';
import { feedbackAttachmentEndpoints } from './feedback-attachments';
import { libraryEndpoints } from './library';
import { ndaEndpoints } from './ndas';

export * from './access-requests';
export * from './feedback-attachments';
export * from './library';
export * from './ndas';
export { ownDocument, type OwnDocument } from './views';

export const documentEndpoints = {
  ...libraryEndpoints,
  ...accessRequestEndpoints,
  ...ndaEndpoints,
  ...companyExportEndpoints,
  ...feedbackAttachmentEndpoints,
};
