import { clsx } from 'clsx';
import type { IconNode } from 'lucide';
import { createElement, memo } from 'react';

/**
 * An icon beside its words. A sheet has some sixty, so a tap redraws only those that changed, and
 * their strokes come from one CSS rule: lucide-react sets ten attributes on each.
 */
export const Glyph = memo(function Glyph({
  icon,
  className,
}: {
  icon: IconNode;
  className: string;
}) {
  return (
    <svg aria-hidden viewBox="0 0 24 24" className={clsx('glyph', className)}>
      {icon.map(([shape, attributes], key) => createElement(shape, { key, ...attributes }))}
    </svg>
  );
});
