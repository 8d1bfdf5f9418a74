import { lifecycleLabels, lifecycles } from '@attestry/contracts/assessments';

export const stageOptions = lifecycles.map((value) => ({ value, label: lifecycleLabels[value] }));
