import { describeBus } from '../testing/bus-behaviour';
import { createLocalBus } from './local-bus';

describeBus('the in-process bus', createLocalBus);
