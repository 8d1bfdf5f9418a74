import { accessRequestEndpoints } from './access-requests';
import { feedbackAttachmentEndpoints } from './feedback-attachments';
import { libraryEndpoints } from './library';

export * from './access-requests';
export * from './feedback-attachments';
export * from './library';

export const documentEndpoints = {
  ...libraryEndpoints,
  ...accessRequestEndpoints,
  ...feedbackAttachmentEndpoints,
};
