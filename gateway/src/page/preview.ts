import { buildUrl } from '@attestry/contracts';
import { logoPath, profilePath } from '@attestry/contracts/catalog';
import { landingPageSize, type EarlyReply, type HostCompany } from '@attestry/contracts/shell';
import { seconds } from '@attestry/service-kit';
import type { Pool } from 'undici';
import { z } from 'zod';

/** What a search engine or a chat app shows for a link. */
export interface Preview {
  title: string;
  description: string;
  /** Paths on this site. */
  canonical?: string;
  image?: string;
}

const sitePreview: Preview = {
  title: 'Attestry: understand third-party cyber risk in minutes',
  description:
    "Search suppliers' scored security profiles, read their documents and send assessments.",
};

const profile = z.object({
  slug: z.string().nullish(),
  logoId: z.string().nullish(),
  companyName: z.string(),
  description: z.string().nullable(),
  overallScore: z.number().nullable(),
  letterGrade: z.string().nullable(),
});

function describe(
  { slug, logoId, companyName, description, overallScore, letterGrade }: z.output<typeof profile>,
  host?: HostCompany,
): Preview {
  const score = letterGrade ? `Self-assessed security maturity: ${overallScore}%. ` : '';
  return {
    title: `${companyName}: security ${letterGrade ? `grade ${letterGrade}` : 'profile'}${host ? '' : ' | Attestry'}`,
    description: [...(score + (description ?? ''))].slice(0, 200).join(''),
    canonical: slug ? profilePath({ uniqueId: slug }) : undefined,
    image: logoId ? logoPath(logoId) : undefined,
  };
}

export interface PageFacts {
  preview: Preview;
  replies: EarlyReply[];
  search?: string;
}

const hostPreview = ({ name, logoId }: HostCompany): Preview => ({
  title: name,
  description: `Security reviews and documents of ${name}.`,
  image: logoId ? logoPath(logoId) : undefined,
});

export const siteFacts = (host?: HostCompany): PageFacts => ({
  preview: host ? hostPreview(host) : sitePreview,
  replies: [],
});

/** The reply as the pages' own client gives it, which puts a list together with its total. */
async function read(vendors: Pool, path: string, headers: Record<string, string>) {
  const signal = AbortSignal.timeout(seconds(1));
  const response = await vendors.request({ method: 'GET', path, headers, signal });
  const { 'x-total-count': total, 'x-total-capped': capped } = response.headers;
  const data = await response.body.json();
  const reply = total ? { items: data, total: Number(total), capped: capped === 'true' } : data;
  return { statusCode: response.statusCode, reply };
}

/** The landing page with its results, for a search that was sent before any script had arrived. */
export async function searchFacts(
  vendors: Pool,
  asked: URLSearchParams,
  headers: Record<string, string>,
): Promise<PageFacts> {
  const industry = asked.get('industry');
  const filters = { search: asked.get('search') ?? '', ...(industry && { industry }) };
  const [route, query] = ['GET /api/vendors', { ...filters, page: 1, pageSize: landingPageSize }];
  const found = await read(vendors, buildUrl(route, {}, query), headers).catch(() => undefined);
  return {
    preview: sitePreview,
    search: String(new URLSearchParams(filters)),
    replies: found?.statusCode === 200 ? [{ route, params: {}, query, reply: found.reply }] : [],
  };
}

/** Null if the caller may see no such profile. The page still works if svc-vendors does not. */
export async function profileFacts(
  vendors: Pool,
  uniqueId: string,
  headers: Record<string, string>,
  host?: HostCompany,
): Promise<PageFacts | null> {
  try {
    const { statusCode, reply } = await read(
      vendors,
      `/api/vendors/${uniqueId}?countView=false`,
      headers,
    );
    if (statusCode === 404) return null;
    return {
      preview: describe(profile.parse(reply), host),
      replies: [{ route: 'GET /api/vendors/:uniqueId', params: { uniqueId }, reply }],
    };
  } catch {
    return siteFacts(host);
  }
}
