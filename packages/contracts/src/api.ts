import { assessmentEndpoints } from './assessments';
import { documentEndpoints } from './documents';
import { notifyEndpoints } from './notify';
import { vendorEndpoints } from './vendors';

export const endpointsByService = {
  vendors: vendorEndpoints,
  assessments: assessmentEndpoints,
  documents: documentEndpoints,
  notify: notifyEndpoints,
};

/** Every endpoint by route. Front ends import only this type, so a call costs them no bytes. */
export type Api = typeof vendorEndpoints &
  typeof assessmentEndpoints &
  typeof documentEndpoints &
  typeof notifyEndpoints;
