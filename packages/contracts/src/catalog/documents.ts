import type { FrameworkValue } from './companies';

export const documentGroups = [
  'Certifications',
  'Policies',
  'Insurance',
  'Audit Reports',
  'Other',
] as const;
export type DocumentGroup = (typeof documentGroups)[number];

export const visibilities = ['public', 'on_request', 'private'] as const;
export type Visibility = (typeof visibilities)[number];

export interface DocumentType {
  value: string;
  label: string;
  group: DocumentGroup;
  /** Describes weaknesses or internals, so it starts as `on_request`. */
  sensitive?: boolean;
  /** The declared framework that a document of this type is evidence for. */
  supports?: FrameworkValue;
  /** Offered only by the short priority list: too broad a name for the full one. */
  priorityOnly?: boolean;
}

const types = [
  {
    value: 'iso27001_certificate',
    label: 'ISO 27001 Certificate',
    group: 'Certifications',
    supports: 'ISO27001',
  },
  {
    value: 'soc2_type1_report',
    label: 'SOC 2 Type I Report',
    group: 'Certifications',
    supports: 'SOC2',
    sensitive: true,
  },
  {
    value: 'soc2_type2_report',
    label: 'SOC 2 Type II Report',
    group: 'Certifications',
    supports: 'SOC2',
    sensitive: true,
  },
  {
    value: 'pci_dss_certificate',
    label: 'PCI DSS Certificate',
    group: 'Certifications',
    supports: 'PCIDSS',
  },
  {
    value: 'gdpr_certificate',
    label: 'GDPR Compliance Certificate',
    group: 'Certifications',
    supports: 'GDPR',
  },
  {
    value: 'hipaa_certificate',
    label: 'HIPAA Compliance Certificate',
    group: 'Certifications',
    supports: 'HIPAA',
  },
  { value: 'fedramp_authorization', label: 'FedRAMP Authorization', group: 'Certifications' },
  {
    value: 'nist_csf',
    label: 'NIST Cybersecurity Framework',
    group: 'Certifications',
    supports: 'NIST',
  },
  // It may be a SOC 2 report, so it is as guarded as one, and it proves neither framework.
  {
    value: 'certifications',
    label: 'ISO 27001/SOC 2 Certification',
    group: 'Certifications',
    sensitive: true,
    priorityOnly: true,
  },
  { value: 'security_policy', label: 'Information Security Policy', group: 'Policies' },
  { value: 'privacy_policy', label: 'Privacy Policy', group: 'Policies' },
  { value: 'data_protection_policy', label: 'Data Protection Policy', group: 'Policies' },
  { value: 'incident_response_plan', label: 'Incident Response Plan', group: 'Policies' },
  { value: 'business_continuity_plan', label: 'Business Continuity Plan', group: 'Policies' },
  { value: 'disaster_recovery_plan', label: 'Disaster Recovery Plan', group: 'Policies' },
  { value: 'access_control_policy', label: 'Access Control Policy', group: 'Policies' },
  { value: 'acceptable_use_policy', label: 'Acceptable Use Policy', group: 'Policies' },
  { value: 'cyber_insurance', label: 'Cyber Liability Insurance', group: 'Insurance' },
  {
    value: 'professional_liability_insurance',
    label: 'Professional Liability Insurance',
    group: 'Insurance',
  },
  {
    value: 'errors_omissions_insurance',
    label: 'Errors & Omissions Insurance',
    group: 'Insurance',
  },
  {
    value: 'third_party_assessment',
    label: 'Third-Party Security Assessment',
    group: 'Audit Reports',
    sensitive: true,
  },
  {
    value: 'penetration_test',
    label: 'Penetration Testing Report',
    group: 'Audit Reports',
    sensitive: true,
  },
  {
    value: 'vulnerability_scan',
    label: 'Vulnerability Assessment Report',
    group: 'Audit Reports',
    sensitive: true,
  },
  {
    value: 'risk_assessment_report',
    label: 'Risk Assessment Report',
    group: 'Audit Reports',
    sensitive: true,
  },
  {
    value: 'compliance_audit_report',
    label: 'Compliance Audit Report',
    group: 'Audit Reports',
    sensitive: true,
  },
  {
    value: 'architecture_review',
    label: 'Security Architecture Review',
    group: 'Audit Reports',
    sensitive: true,
  },
  { value: 'security_training', label: 'Security Training Certificate', group: 'Other' },
  { value: 'vendor_questionnaire', label: 'Vendor Security Questionnaire', group: 'Other' },
  { value: 'other', label: 'Other', group: 'Other' },
] as const satisfies readonly DocumentType[];

export type DocumentCategory = (typeof types)[number]['value'];

/** The one table of document categories. */
export const documentTypes: readonly (DocumentType & { value: DocumentCategory })[] = types;

/** The short list for someone uploading their first documents. */
export const priorityCategories: readonly { value: DocumentCategory; label: string }[] = [
  { value: 'certifications', label: 'ISO 27001/SOC 2 Certification' },
  { value: 'vulnerability_scan', label: 'Vulnerability Scan Report' },
  { value: 'penetration_test', label: 'Penetration Test Report' },
  { value: 'security_policy', label: 'Information Security Policy' },
  { value: 'cyber_insurance', label: 'Cyber Insurance Certificate' },
  { value: 'other', label: 'Other Security Documentation' },
];

/** Finds a category by its value or its label in either list. */
export function findDocumentType(name: string) {
  const value = priorityCategories.find(({ label }) => label === name)?.value ?? name;
  return documentTypes.find((type) => type.value === value || type.label === value);
}

export const defaultVisibility = (category: string): Visibility =>
  findDocumentType(category)?.sensitive ? 'on_request' : 'public';

export const maxFileBytes = 10_485_760;
export const acceptedExtensions = ['.pdf', '.doc', '.docx', '.jpg', '.jpeg', '.png'] as const;
/** A workbook is a document only as a filled questionnaire. */
export const workbookDocument = { extension: '.xlsx', category: 'vendor_questionnaire' } as const;
export const maxWizardDocuments = 10;
export const maxAssessmentDocuments = 5;
