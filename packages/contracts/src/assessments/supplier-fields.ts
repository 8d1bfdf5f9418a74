import { z } from 'zod';
import {
  calendarDate,
  emailAddress,
  line,
  optional,
  paragraph,
  requiredLine,
  webAddress,
} from '../fields';

/** Most important first. */
export const tiers = ['critical', 'high', 'medium', 'low'] as const;
export type Tier = (typeof tiers)[number];

export const tier = z.enum(tiers, 'Tier must be critical, high, medium or low');

/** `none` is for the suppliers that have no tier. */
export const tierFilter = optional(z.enum([...tiers, 'none'], 'Not a tier'));

export const highestTier = (all: readonly { tier?: Tier | null }[]) =>
  tiers.find((wanted) => all.some((one) => one.tier === wanted)) ?? null;

export const lifecycles = ['proposed', 'active', 'offboarded'] as const;
export type Lifecycle = (typeof lifecycles)[number];

export const lifecycleLabels: Record<Lifecycle, string> = {
  proposed: 'Proposed',
  active: 'Active',
  offboarded: 'Offboarded',
};

/** ISO 17442: with each letter as its number, from A as 10, the whole leaves 1 when divided by 97. */
const isLei = (code: string) =>
  /^[A-Z\d]{18}\d\d$/.test(code) &&
  BigInt(code.replace(/[A-Z]/g, (letter) => String(parseInt(letter, 36)))) % 97n === 1n;

/** What a buyer records about a supplier. The supplier sees none of it. */
export const supplierForm = z.object({
  name: requiredLine('Company name', 200),
  website: optional(webAddress()),
  contactName: optional(line('Contact name', 120)),
  contactEmail: optional(emailAddress()),
  /** The name of its first service. */
  service: optional(line('Service', 500)),
  /** Who looks after it at the buyer: a person or a team. A colleague is named by address. */
  owner: optional(line('Owner', 254)),
  /** The highest of its services' tiers. Setting it moves those that stand in the way. */
  tier: optional(tier),
  /** Without one, the tier's schedule sets it. */
  nextReviewDate: optional(calendarDate('Next review date')),
  notes: optional(paragraph('Notes', 4000)),
  lifecycle: z.enum(lifecycles, 'Stage must be proposed, active or offboarded').optional(),
  legalName: optional(line('Legal name', 300)),
  country: optional(line('Country', 100)),
  registrationNumber: optional(line('Registration number', 100)),
  lei: optional(
    line('LEI', 30)
      .overwrite((code) => code.replace(/[\s-]/g, '').toUpperCase())
      .refine(isLei, 'An LEI has 20 letters and digits, and its last two check the rest'),
  ),
  contactRole: optional(line('Contact role', 120)),
  contactPhone: optional(line('Contact phone', 60)),
});

export const maxOtherContacts = 20;

export const contactForm = z
  .object(
    {
      name: supplierForm.shape.contactName,
      email: supplierForm.shape.contactEmail,
      role: supplierForm.shape.contactRole,
      phone: supplierForm.shape.contactPhone,
    },
    'Not a contact',
  )
  .refine(({ name, email }) => Boolean(name ?? email), {
    path: ['name'],
    error: 'A contact needs a name or an address',
  });

export const supplierContact = z.object({
  name: z.string().nullable(),
  email: z.string().nullable(),
  role: z.string().nullable(),
  phone: z.string().nullable(),
});
export type SupplierContact = z.output<typeof supplierContact>;

export const supplierField = supplierForm.keyof();
export type SupplierField = z.output<typeof supplierField>;
export const supplierFields = supplierField.options;

/** Also the headers of an export. */
export const supplierFieldLabels: Record<SupplierField, string> = {
  name: 'Name',
  website: 'Website',
  contactName: 'Contact name',
  contactEmail: 'Contact email',
  service: 'Service',
  owner: 'Owner',
  tier: 'Tier',
  nextReviewDate: 'Next review date',
  notes: 'Notes',
  lifecycle: 'Stage',
  legalName: 'Legal name',
  country: 'Country',
  registrationNumber: 'Registration number',
  lei: 'LEI',
  contactRole: 'Contact role',
  contactPhone: 'Contact phone',
};

/** Where a supplier stands, from all of its assessments. */
export const standings = [
  'not_assessed',
  'unsent',
  'waiting',
  'overdue',
  'expired',
  'declined',
  'to_review',
  'approved',
  'approved_with_conditions',
  'rejected',
] as const;
export type Standing = (typeof standings)[number];

export const standingLabels: Record<Standing, string> = {
  not_assessed: 'None sent',
  unsent: 'Pending',
  waiting: 'Invited or In Progress',
  overdue: 'Overdue',
  expired: 'Expired',
  declined: 'Declined',
  to_review: 'To review',
  approved: 'Approved',
  approved_with_conditions: 'Approved with conditions',
  rejected: 'Rejected',
};

export const tierLabels: Record<Tier | 'none', string> = {
  critical: 'Critical',
  high: 'High',
  medium: 'Medium',
  low: 'Low',
  none: 'No tier',
};
