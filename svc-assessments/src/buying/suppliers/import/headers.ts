import { importFields, type ImportField } from '@attestry/contracts/assessments';
import { searchTextOf } from '../../../base/search-text';

const suppliers = 'supplier|vendor|third party|lieferant|fournisseur|proveedor|leverancier';
const companies =
  'company|organisation|organization|business|provider|firma|firmen|unternehmen|societe|entreprise|empresa|bedrijf';
const emails = 'email|email address|mail|email adresse|courriel|correo';
const whose = `(?:${suppliers}|company|primary|main|security|key)?`;

const legalName = '(?:legal|legal entity|registered) name|legal entity';

/** The likeliest first: beside "Vendor", a column called "Name" is somebody's or something's. */
const spellings: Record<ImportField, string[]> = {
  name: [
    `(?:${suppliers}|lieferanten) name(?:s)?|name of (?:the)? (?:${suppliers})|nom du fournisseur|(?:supplier vendor|vendor supplier)(?:name)?`,
    `(?:${companies}) name(?:s)?|name of (?:the)? (?:${companies})|raison sociale`,
    suppliers,
    companies,
    'name|nom|nombre|naam|nome',
    '(?:legal|legal entity|entity|trading|display|payee|partner|account) name|payee|sub processor|creditor',
    'suppliers|vendors|companies|third parties|names|lieferanten|fournisseurs',
  ],
  website: [
    `${whose} (?:website|web address|homepage|webseite|site web|sitio web)(?:url|address)?`,
    `${whose} (?:url|web|www|domain|domain name)`,
  ],
  contactName: [
    `${whose} contact (?:name|person|full name)|ansprechpartner(?:in)?`,
    `${whose} (?:contact|kontakt)|point of contact|poc`,
  ],
  contactEmail: [`${whose} (?:contact|kontakt|poc) (?:${emails})`, `${whose} (?:${emails})`],
  service: [
    'services?(?:provided|supplied|description|type)?|(?:dienst)?leistung|servicio',
    '(?:products? (?:or|and)? services?)|products?',
  ],
  owner: [
    `(?:internal|business|relationship|contract|risk|${suppliers})? owner`,
    'responsible|verantwortlich(?:er)?|responsable',
  ],
  tier: [
    `(?:risk|criticality|${suppliers})? tier(?:ing)?`,
    '(?:business)? criticality|kritikalitat|criticite',
    `(?:inherent|overall|${suppliers})? (?:risk|criticality) (?:level|rating|class|classification|category)|risikostufe|niveau de risque`,
    '(?:inherent)? risk',
  ],
  nextReviewDate: [
    'next (?:review|assessment|reassessment)(?:date|due|due date|on)?|date of next review|nachste prufung|prochaine revue',
    '(?:review|reassessment) (?:date|due|due date|by)',
  ],
  lifecycle: [
    `(?:${suppliers}|relationship|lifecycle)? stage|lifecycle(?:status)?|(?:${suppliers}|relationship) status`,
    'status',
  ],
  legalName: [legalName],
  country: [
    `(?:${suppliers}|company|hq|headquarters)? country(?:of (?:registration|incorporation))?|jurisdiction|land|pays|pais`,
  ],
  registrationNumber: [
    '(?:company|business)? (?:registration|reg) (?:number|no)(?:(?:or)? lei)?|company (?:number|no)|handelsregisternummer|siren|siret',
  ],
  lei: ['lei(?:code|number)?|legal entity identifier'],
  contactRole: [`${whose} contact (?:role|title|job title|position)`],
  contactPhone: [`${whose} (?:contact)? (?:phone|telephone|tel|telefon|telefono)(?:number|no)?`],
  serviceOwner: ['(?:service|system|application) owner'],
  dataKinds: [
    '(?:kinds?|types?|categories|category) of data(?:shared|processed)?|data (?:types?|categories|category|shared|processed|held)|datenarten',
    '(?:data|information) classifications?',
  ],
  dataLocation: [
    '(?:data|hosting|storage|processing) (?:locations?|residency|regions?)|data hosted in|speicherort',
  ],
  tierReason: ['(?:tier|tiering|override) (?:reason|rationale)'],
  agreement: ['(?:agreement|contract) (?:name|title)|agreement'],
  agreementStart: ['(?:agreement|contract) (?:start|effective)(?:date)?|vertragsbeginn'],
  agreementEnd: [
    '(?:agreement|contract) (?:ends?|expiry|expires|expiration)(?:date)?|vertragsende',
    '(?:contract|next)? renewal date',
  ],
  renewal: ['renewal(?:term|period)?|(?:auto|automatic) (?:renew|renews|renewal)'],
  noticePeriod: ['(?:termination)? notice(?:period)?(?:in)?(?:days|weeks|months)?|kundigungsfrist'],
  dpaSigned: ['(?:signed)? (?:dpa|avv|data processing agreement)(?:signed|in place)?'],
  lastReviewDate: [
    '(?:last|latest|previous) (?:review|reviewed|assessment)(?:date|on)?|date of last (?:review|assessment)|date last reviewed|letzte prufung|derniere revue',
  ],
  lastDecision: [
    '(?:last|latest|previous)? (?:review|assessment)? (?:decision|outcome)|entscheidung',
    '(?:last|latest|previous)? (?:review|assessment) result|last result',
  ],
  lastScore: ['(?:last|previous) (?:review|assessment)? score|(?:review|assessment) score'],
  notes: [
    '(?:private|internal)? notes?|notizen|notas',
    'comments?|remarks?|bemerkung(?:en)?|kommentar|commentaires?',
  ],
};

export const bareSupplierRank = spellings.name.indexOf(suppliers);
export const pluralRank = spellings.name.length - 1;

const patterns = importFields.flatMap((field) =>
  spellings[field].map((words, rank) => ({
    field,
    rank,
    pattern: new RegExp(`^(?:${words.replaceAll(' ', '')})$`),
  })),
);

/** Remarks that templates add to a header, and that do not change what it means. */
const asides = /\((?:required|optional|[dmy][dmy./ -]+|[^)]*(?:high|critical)[^)]*)\)/g;

/** The fields that a header may name, in any case and with any punctuation. A lower rank is surer. */
export function meaningsOf(header: string) {
  if (header.length > 80 || /[#@]/.test(header)) return [];
  const letters = searchTextOf(header)
    .replace(asides, '')
    .replace(/[^\p{L}\p{N}]/gu, '');
  return patterns.filter(({ pattern }) => pattern.test(letters));
}

export const meaningOf = (header: string) => meaningsOf(header).at(0);
