import { defineEndpoints } from '../endpoint';

export const documentEndpoints = defineEndpoints({});
