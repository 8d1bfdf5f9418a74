import type { LucideIcon } from 'lucide-react';
import { useRef, type ComponentProps, type MouseEvent } from 'react';
import { css, styled } from 'styled-components';
import { Link } from 'wouter';
import { Spinner } from '../indicators/Spinner';
import { PlainButton } from './PlainButton';

const variants = {
  primary: css`
    background: var(--brand);
    color: var(--on-brand);
    box-shadow:
      inset 0 1px 0 rgb(255 255 255 / 0.12),
      var(--shadow-sm);
    --hover: var(--brand-hover);
  `,
  secondary: css`
    border-color: var(--border-strong);
    background: var(--surface);
    color: var(--text);
    box-shadow: var(--shadow-sm);
    --hover: var(--surface-muted);
  `,
  ghost: css`
    background: transparent;
    color: var(--text-secondary);
    --hover: var(--surface-strong);
  `,
  danger: css`
    background: var(--danger-solid);
    color: var(--on-brand);
    --hover: color-mix(in srgb, var(--danger-solid) 88%, black);
  `,
};

const sizes = {
  sm: { height: 30, padding: 10, font: 'var(--text-sm)' },
  md: { height: 36, padding: 14, font: 'var(--text-md)' },
  lg: { height: 44, padding: 20, font: '0.9375rem' },
};

interface Look {
  /** `secondary` unless given. One `primary` to a view. */
  variant?: keyof typeof variants;
  size?: keyof typeof sizes;
  icon?: LucideIcon;
  /** An icon after the label, for "onwards" actions. */
  iconAfter?: LucideIcon;
  fullWidth?: boolean;
}

const Base = styled(PlainButton)<{
  $variant: keyof typeof variants;
  $size: keyof typeof sizes;
  $fullWidth?: boolean;
  $iconOnly?: boolean;
}>`
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  width: ${({ $fullWidth, $iconOnly, $size }) =>
    $iconOnly ? `${sizes[$size].height}px` : $fullWidth ? '100%' : 'auto'};
  max-width: 100%;
  min-height: ${({ $size }) => sizes[$size].height}px;
  padding: 0 ${({ $size, $iconOnly }) => ($iconOnly ? 0 : sizes[$size].padding)}px;
  border: 1px solid transparent;
  border-radius: ${({ $size }) => ($size === 'sm' ? 'var(--radius-sm)' : 'var(--radius)')};
  font-size: ${({ $size }) => sizes[$size].font};
  font-weight: 520;
  line-height: 1.125rem;
  text-decoration: none;
  transition: background-color 120ms;
  ${({ $variant }) => variants[$variant]}

  &:hover:not(:disabled, [aria-disabled='true']) {
    background: var(--hover);
  }

  &[aria-disabled='true'] {
    cursor: progress;
  }

  &:disabled,
  &[data-disabled] {
    box-shadow: none;
    opacity: 0.5;
    cursor: not-allowed;
  }
`;

export interface ButtonProps extends Look, ComponentProps<'button'> {
  /** Shows a spinner and ignores presses. */
  busy?: boolean;
}

export function Button({
  variant = 'secondary',
  size = 'md',
  icon: Icon,
  iconAfter: IconAfter,
  fullWidth,
  busy,
  onClick,
  children,
  ...rest
}: ButtonProps) {
  const isPressed = useRef(false);

  // `busy` follows a press only after a timer, and a double click's second half can come before it.
  function press(event: MouseEvent<HTMLButtonElement>) {
    if (busy || (isPressed.current && event.detail > 1)) return event.preventDefault();
    onClick?.(event);
    isPressed.current = busy === false;
    setTimeout(() => (isPressed.current = false));
  }

  return (
    <Base
      type="button"
      $variant={variant}
      $size={size}
      $fullWidth={fullWidth}
      $iconOnly={children === undefined}
      aria-disabled={busy || undefined}
      onClick={press}
      {...rest}
    >
      {busy ? <Spinner /> : Icon && <Icon />}
      {children}
      {IconAfter && <IconAfter />}
    </Base>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ label, ...rest }: IconButtonProps) {
  return <Button variant="ghost" size="sm" aria-label={label} title={label} {...rest} />;
}

export interface ButtonLinkProps extends Look, ComponentProps<'a'> {
  href: string;
}

/** A link that looks like a button. With `target`, the browser follows it, not the router. */
export function ButtonLink({
  variant = 'secondary',
  size = 'md',
  icon: Icon,
  iconAfter: IconAfter,
  fullWidth,
  children,
  href,
  onClick,
  ref,
  ...rest
}: ButtonLinkProps) {
  const anchor = (
    <Base
      as="a"
      $variant={variant}
      $size={size}
      $fullWidth={fullWidth}
      {...{ href, onClick, ref }}
      {...rest}
    >
      {Icon && <Icon />}
      {children}
      {IconAfter && <IconAfter />}
    </Base>
  );
  if (rest.target) return anchor;
  return (
    <Link href={href} onClick={onClick} asChild>
      {anchor}
    </Link>
  );
}
