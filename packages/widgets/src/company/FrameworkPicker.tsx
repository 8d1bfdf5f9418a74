import { frameworks, type FrameworkValue } from '@attestry/contracts/catalog';
import { CheckboxCard, ChoiceGroup } from '@attestry/ui';

const descriptions: Record<FrameworkValue, string> = {
  NIST: 'US framework for managing cyber risk',
  ISO27001: 'Information security management systems',
  GDPR: 'EU and UK data protection law',
  SOC2: 'Audited controls of a service organization',
  PCIDSS: 'Security of payment card data',
  HIPAA: 'US law on health information',
  Other: 'Another standard or regulation',
};

interface FrameworkPickerProps {
  value: readonly string[];
  /** In the catalog's order. */
  onChange: (value: FrameworkValue[]) => void;
  error?: string;
}

export function FrameworkPicker({ value, onChange, error }: FrameworkPickerProps) {
  const toggle = (toggled: FrameworkValue, isOn: boolean) =>
    onChange(
      frameworks
        .map((framework) => framework.value)
        .filter((each) => (each === toggled ? isOn : value.includes(each))),
    );

  return (
    <ChoiceGroup
      legend="Compliance frameworks"
      hideLegend
      columns={2}
      error={error}
      hint="Buyers see each as self-declared until you upload its certificate or report."
    >
      {frameworks.map((framework) => (
        <CheckboxCard
          key={framework.value}
          label={framework.label}
          description={descriptions[framework.value]}
          checked={value.includes(framework.value)}
          onChange={(event) => toggle(framework.value, event.target.checked)}
        />
      ))}
    </ChoiceGroup>
  );
}
