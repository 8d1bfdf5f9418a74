import { createSlice, NotFoundPage } from '@attestry/ui';

export default createSlice(NotFoundPage);
