import { taggedRead } from '@attestry/ui';
import { registerTag } from '../suppliers/cache';

export const agreementsRead = taggedRead('GET /api/suppliers/:supplierId/agreements', registerTag);
