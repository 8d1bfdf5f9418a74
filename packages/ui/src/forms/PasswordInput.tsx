import { Eye, EyeOff } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { styled } from 'styled-components';
import { IconButton } from '../actions/Button';
import { Input } from './controls';

const Frame = styled.div`
  position: relative;

  && input {
    padding-right: var(--space-10);
  }

  button {
    position: absolute;
    top: calc(50% - 15px);
    right: 3px;
  }
`;

interface PasswordInputProps extends ComponentProps<'input'> {
  /** Give both to control it, as a form that generates a code does. */
  revealed?: boolean;
  onRevealedChange?: (revealed: boolean) => void;
}

export function PasswordInput({ revealed, onRevealedChange, ...rest }: PasswordInputProps) {
  const [ownRevealed, setOwnRevealed] = useState(false);
  const isRevealed = revealed ?? ownRevealed;

  return (
    <Frame>
      <Input
        type={isRevealed ? 'text' : 'password'}
        dir="ltr"
        autoCapitalize="none"
        spellCheck={false}
        {...rest}
      />
      <IconButton
        icon={isRevealed ? EyeOff : Eye}
        label={isRevealed ? 'Hide characters' : 'Show characters'}
        onClick={() => (onRevealedChange ?? setOwnRevealed)(!isRevealed)}
      />
    </Frame>
  );
}
