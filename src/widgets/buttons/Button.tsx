import { clsx } from 'clsx';
import type { IconNode } from 'lucide';
import type { ComponentProps } from 'react';
import { Glyph } from '../display/Glyph';

const SHAPE = 'inline-flex items-center justify-center gap-1.5 rounded-xl print:hidden';

const LOOKS = {
  primary: `${SHAPE} button-primary`,
  plain: `${SHAPE} button-plain`,
  quiet: `${SHAPE} text-soft hover:text-ink`,
  danger: `${SHAPE} button-danger`,
  /** One of a game's own objects, which its class draws. */
  object: '',
};

export type Look = keyof typeof LOOKS;

export const buttonClass = (look: Look = 'plain') =>
  clsx(
    'min-h-11 min-w-11 pressable font-label text-sm leading-tight font-semibold disabled:opacity-40',
    LOOKS[look],
  );

interface ButtonProps extends ComponentProps<'button'> {
  look?: Look;
  icon?: IconNode;
}

export function Button({ look, icon, className, children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      className={clsx(buttonClass(look), look !== 'object' && 'px-3 py-1', className)}
      {...rest}
    >
      {icon && <Glyph icon={icon} className="size-4 shrink-0" />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: IconNode;
  label: string;
}

export function IconButton({ look = 'quiet', icon, label, className, ...rest }: IconButtonProps) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(buttonClass(look), 'size-11 shrink-0', className)}
      {...rest}
    >
      <Glyph icon={icon} className="size-5" />
    </button>
  );
}
