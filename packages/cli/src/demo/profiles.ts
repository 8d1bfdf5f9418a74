import {
  companySizes,
  findDocumentType,
  type DocumentCategory,
  type FrameworkValue,
} from '@attestry/contracts/catalog';
import type { Company } from '../robot/robot';
import { demoCompanies, type DemoCompany } from './companies';
import { citeOnProfile } from './evidence';
import { answersOf, chance, type Stage } from './stage';

// Each is had by companies of at least this maturity.
const frameworksFrom: [number, FrameworkValue][] = [
  [0.4, 'GDPR'],
  [0.66, 'ISO27001'],
  [0.8, 'SOC2'],
  [0.9, 'NIST'],
];
const documentsFrom: [number, DocumentCategory, issuer?: string][] = [
  [0.3, 'security_policy'],
  [0.6, 'cyber_insurance', 'Notional Insurance Services'],
  [0.72, 'iso27001_certificate', 'Example Certification Body'],
  [0.8, 'penetration_test', 'What-If Security Testing'],
  [0.85, 'incident_response_plan'],
  [0.88, 'soc2_type2_report', 'Example Auditors'],
];

/** The share of companies that name it as a partner. */
const reliedOn: Record<string, number> = {
  supplier: 0.6,
  imaginary: 0.4,
  fictive: 0.3,
  makebelieve: 0.2,
  pretend: 0.2,
};

async function declareFrameworksAndPartners({ id: vendorId, client }: Company, demo: DemoCompany) {
  const selectedFrameworks = frameworksFrom
    .filter(([from]) => demo.maturity >= from)
    .map(([, value]) => value);
  if (demo.industry === 'Healthcare') selectedFrameworks.push('HIPAA');
  if (demo.industry === 'Finance' || demo.industry === 'Retail') selectedFrameworks.push('PCIDSS');
  await client.call('PATCH /api/vendors/:vendorId', {
    params: { vendorId },
    body: { selectedFrameworks, contactName: 'Security Team' },
  });

  const partners = demoCompanies.filter(
    ({ key }) => key !== demo.key && chance(key, demo.key) < (reliedOn[key] ?? 0),
  );
  for (const { companyName: partnerName } of partners) {
    await client.call('POST /api/vendor-partners', { body: { vendorId, partnerName } });
  }
}

async function uploadDocuments(stage: Stage, company: Company, demo: DemoCompany, daysAgo: number) {
  // Some have expired by today, but none on the trust page that the demo holds up as an example.
  const oldest = demo.key === 'supplier' ? 150 : 300;
  for (const [, category, issuer] of documentsFrom.filter(([from]) => demo.maturity >= from)) {
    const issued = -daysAgo - Math.round(chance(demo.key, category) * oldest);
    await stage.robot.upload(company, {
      category,
      title: findDocumentType(category)?.label ?? category,
      issuer,
      issueDate: stage.date(issued),
      expiryDate: issuer && stage.date(issued + 365),
    });
  }
}

/** Takes a company through the wizard. It is then pending. */
export async function join(stage: Stage, demo: DemoCompany, daysAgo: number): Promise<Company> {
  const { key, companyName, industry, location, description, maturity } = demo;
  const company = await stage.robot.register({
    email: `security@${key}.example`,
    companyName,
    industry,
    location,
    description,
    website: `${key}.example`,
    companySize: companySizes[Math.floor(chance(key) * companySizes.length)],
  });
  stage.add(key, company);

  await declareFrameworksAndPartners(company, demo);
  await stage.robot.answerProfile(company, answersOf(key, maturity));
  await uploadDocuments(stage, company, demo, daysAgo);
  await citeOnProfile(stage, company);
  return company;
}

export async function approve(stage: Stage, { id }: Company) {
  const admin = await stage.admin();
  await admin.call('POST /api/admin/vendors/:vendorId/approve', {
    params: { vendorId: id },
    body: {},
  });
}

/** Visitors read the listed profiles, and download what is public. */
export async function browse(stage: Stage) {
  const visitor = stage.robot.visitor();
  const { items } = await visitor.call('GET /api/vendors');

  for (const { uniqueId, companyName } of items) {
    for (let visit = 0; visit < chance(companyName) * 8; visit++) {
      const { documents } = await visitor.call('GET /api/vendors/:uniqueId', {
        params: { uniqueId },
      });
      const document = documents[visit * 2];
      if (document?.visibility !== 'public') continue;
      await visitor.call('GET /api/documents/:documentId/download', {
        params: { documentId: document.id },
      });
    }
  }
}
