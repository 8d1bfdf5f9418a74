import { Check, Copy } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button, type ButtonProps } from './Button';
import { copyText } from './copyText';

const confirmationMs = 2000;

export function CopyButton({ text, children = 'Copy', ...rest }: ButtonProps & { text: string }) {
  const [outcome, setOutcome] = useState<'Copied' | 'Could not copy'>();

  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(undefined), confirmationMs);
    return () => clearTimeout(timer);
  }, [outcome]);

  return (
    <Button
      icon={outcome === 'Copied' ? Check : Copy}
      onClick={async () => setOutcome((await copyText(text)) ? 'Copied' : 'Could not copy')}
      {...rest}
    >
      <span aria-live="polite">{outcome ?? children}</span>
    </Button>
  );
}
