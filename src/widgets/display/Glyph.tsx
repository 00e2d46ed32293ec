import type { LucideIcon } from 'lucide-react';
import { memo } from 'react';

/** An icon beside its words. A sheet has some sixty, so a tap redraws only those that changed. */
export const Glyph = memo(function Glyph({
  icon: Icon,
  className,
}: {
  icon: LucideIcon;
  className: string;
}) {
  return <Icon aria-hidden className={className} />;
});
