import { clsx } from 'clsx';
import type { IconNode } from 'lucide';
import type { ComponentProps } from 'react';
import { Link } from 'wouter';
import { Glyph } from '../display/Glyph';
import { buttonClass, type Look } from './Button';

interface ButtonLinkProps extends ComponentProps<'a'> {
  href: string;
  look?: Look;
  icon?: IconNode;
}

/** A link that looks like a button. */
export function ButtonLink({ look, icon, className, children, ...link }: ButtonLinkProps) {
  return (
    <Link className={clsx(buttonClass(look), 'px-3', className)} {...link}>
      {icon && <Glyph icon={icon} className="size-4 shrink-0" />}
      {children}
    </Link>
  );
}

export function IconLink({ href, icon, label }: { href: string; icon: IconNode; label: string }) {
  return (
    <Link href={href} aria-label={label} className={clsx(buttonClass('quiet'), 'size-11 shrink-0')}>
      <Glyph icon={icon} className="size-5" />
    </Link>
  );
}
