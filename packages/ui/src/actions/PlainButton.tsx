import { useState, type ComponentProps } from 'react';

/**
 * A browser drops the focus of a button that becomes disabled, as Save does once it has saved. So
 * until the focus leaves, this one only says that it is disabled, and ignores presses.
 */
export function PlainButton({
  disabled,
  onClick,
  onFocus,
  onBlur,
  ...rest
}: ComponentProps<'button'>) {
  const [hasFocus, setHasFocus] = useState(false);
  return (
    <button
      {...rest}
      {...(disabled && { disabled: !hasFocus, 'aria-disabled': true, 'data-disabled': '' })}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      onFocus={(event) => {
        setHasFocus(true);
        onFocus?.(event);
      }}
      onBlur={(event) => {
        // It stays the active element while another window is in front.
        setHasFocus(document.activeElement === event.currentTarget);
        onBlur?.(event);
      }}
    />
  );
}
