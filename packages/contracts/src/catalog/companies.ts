export const industries = [
  'Technology',
  'Healthcare',
  'Finance',
  'Government',
  'Manufacturing',
  'Education',
  'Retail',
  'Energy',
  'Transportation',
  'Professional Services',
  'Other',
] as const;

export const companySizes = ['1-10', '11-50', '51-200', '201-1000', '1000+'] as const;

export const frameworks = [
  { value: 'NIST', label: 'NIST Cybersecurity Framework', shortLabel: 'NIST CSF' },
  { value: 'ISO27001', label: 'ISO 27001', shortLabel: 'ISO 27001' },
  { value: 'GDPR', label: 'GDPR', shortLabel: 'GDPR' },
  { value: 'SOC2', label: 'SOC 2', shortLabel: 'SOC 2' },
  { value: 'PCIDSS', label: 'PCI DSS', shortLabel: 'PCI DSS' },
  { value: 'HIPAA', label: 'HIPAA', shortLabel: 'HIPAA' },
  { value: 'Other', label: 'Other', shortLabel: 'Other' },
] as const;
export type Framework = (typeof frameworks)[number];
export type FrameworkValue = Framework['value'];

/** Finds a framework by its value or either label, in any letter case. */
export const findFramework = (name: string): Framework | undefined =>
  frameworks.find(({ value, label, shortLabel }) =>
    [value, label, shortLabel].some((known) => known.toLowerCase() === name.trim().toLowerCase()),
  );

/** A profile's maturity grades, best first. */
export const profileGrades = ['A+', 'A', 'B', 'C', 'D', 'F'] as const;
export type ProfileGrade = (typeof profileGrades)[number];

export const riskLevels = ['Low', 'Medium', 'High', 'Critical'] as const;
export type RiskLevel = (typeof riskLevels)[number];

export const vendorStatuses = ['draft', 'pending', 'listed'] as const;
export type VendorStatus = (typeof vendorStatuses)[number];

export const credentialLength = { min: 8, max: 128, generated: 12 };
const editCodeAlphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789!@#$%^&*';

/** Uses `crypto.getRandomValues`, which both Node and browsers have. */
export function generateEditCode(length = credentialLength.generated): string {
  // Bytes past the last whole multiple of the alphabet's size would favour its first letters.
  const usable = 256 - (256 % editCodeAlphabet.length);
  let code = '';
  while (code.length < length) {
    const [byte = usable] = crypto.getRandomValues(new Uint8Array(1));
    if (byte < usable) code += editCodeAlphabet.charAt(byte % editCodeAlphabet.length);
  }
  return code;
}
