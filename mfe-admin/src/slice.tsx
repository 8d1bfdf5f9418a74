import { createSlice } from '@attestry/ui';
import { App } from './App';

export default createSlice(App);
