import type { VendorProfile } from '@attestry/contracts/vendors';
import { Button, copyText, useShell } from '@attestry/ui';
import { Share2 } from 'lucide-react';
import { profilePath } from '../vendors/wording';

/** False where the browser cannot share. Closing its sheet is an answer, and counts as handled. */
async function shareNatively(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError';
  }
}

export function ShareButton({ vendor }: { vendor: VendorProfile }) {
  const { toast } = useShell();

  async function share() {
    const url = location.origin + profilePath(vendor);
    if (await shareNatively({ title: `${vendor.companyName} security profile`, url })) return;
    toast(
      (await copyText(url))
        ? { title: 'Link Copied', description: 'The link to this profile is on your clipboard.' }
        : { title: 'Could not copy the link', description: url, variant: 'destructive' },
    );
  }

  return (
    <Button icon={Share2} onClick={share}>
      Share Profile
    </Button>
  );
}
