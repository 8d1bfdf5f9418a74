import { defineEndpoints } from '../endpoint';

export const assessmentEndpoints = defineEndpoints({});
