import * as assessments from '@attestry/svc-assessments';
import * as documents from '@attestry/svc-documents';
import * as notify from '@attestry/svc-notify';
import * as vendors from '@attestry/svc-vendors';

// A service starts after those that it calls.
export const services = { vendors, assessments, documents, notify };

export const schemas = Object.values(services).map(({ schema }) => schema);
