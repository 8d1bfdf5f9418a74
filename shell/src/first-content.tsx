import type { FirstContentRequest } from '@attestry/contracts/shell';
import { useShell } from '@attestry/ui';
import { renderFirstContent } from '@attestry/ui/first-content';
import { NavigationBar } from './chrome/NavigationBar';

const Bar = () => <NavigationBar shell={useShell()} />;

export default (request: FirstContentRequest) => renderFirstContent('shell', request, <Bar />);
