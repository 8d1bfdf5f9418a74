import { defineEndpoints } from '../endpoint';

export const notifyEndpoints = defineEndpoints({});
