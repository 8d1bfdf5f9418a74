import type { DeclaredFramework } from '@attestry/contracts/vendors';
import { Badge, VisuallyHidden } from '@attestry/ui';
import { frameworkBases, shortFrameworkName } from './wording';

/** Plain for a claim; marked when a document backs it, or once did. */
export function FrameworkBadge({ framework }: { framework: DeclaredFramework }) {
  const { label, tone, icon } = frameworkBases[framework.basis];
  return (
    <Badge tone={tone} icon={framework.basis === 'self_declared' ? undefined : icon} title={label}>
      {shortFrameworkName(framework)}
      <VisuallyHidden> ({label})</VisuallyHidden>
    </Badge>
  );
}
