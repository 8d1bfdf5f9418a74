import { createSlice } from '@attestry/ui';
import { Routes } from './Routes';

export default createSlice(Routes);
