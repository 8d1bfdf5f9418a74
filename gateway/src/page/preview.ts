import { logoPath, profilePath } from '@attestry/contracts/catalog';
import type { EarlyReply, HostCompany } from '@attestry/contracts/shell';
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

/** Null if the caller may see no such profile. The page still works if svc-vendors does not. */
export async function profileFacts(
  vendors: Pool,
  uniqueId: string,
  headers: Record<string, string>,
  host?: HostCompany,
): Promise<PageFacts | null> {
  try {
    const { statusCode, body } = await vendors.request({
      method: 'GET',
      path: `/api/vendors/${uniqueId}?countView=false`,
      headers,
      signal: AbortSignal.timeout(seconds(1)),
    });
    const reply = await body.json();
    if (statusCode === 404) return null;
    return {
      preview: describe(profile.parse(reply), host),
      replies: [{ route: 'GET /api/vendors/:uniqueId', params: { uniqueId }, reply }],
    };
  } catch {
    return siteFacts(host);
  }
}
