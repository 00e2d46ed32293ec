import { clsx } from 'clsx';
import { Link2, Megaphone, Unlink } from 'lucide';
import { useState } from 'react';
import { lazyComponent } from '@/stores/chunk';
import { isOutdated, useLink, useLinks } from '@/stores/links';
import { Button } from '@/widgets/buttons/Button';
import { Glyph } from '@/widgets/display/Glyph';
import type { Place } from './place';

const LinkDialog = lazyComponent(async () => (await import('../link/LinkDialog')).LinkDialog);
const AskDialog = lazyComponent(async () => (await import('../link/AskDialog')).AskDialog);

/** Before a table is linked, it shows only where the GM works. */
export function LinkButton({ place, tab }: { place: Place; tab: string }) {
  const { host } = place;
  const link = useLink(host.id);
  const status = useLinks(({ statuses }) => statuses[host.id]);
  const [open, setOpen] = useState<'link' | 'ask' | null>(null);
  if (host.kind !== 'table' || (!link && tab !== 'encounter')) return null;

  const others = link ? (status?.peers ?? []) : [];
  const isLive = others.some(({ role }) => role !== link?.role);
  const hasProblem =
    link && (status?.refusal || !!status?.problems.length || others.some(isOutdated));
  const state = isLive ? `${others.length + 1} linked` : link?.role === 'gm' ? 'Nobody' : 'Offline';
  return (
    <>
      {link?.role === 'gm' && tab === 'encounter' && (
        <Button
          look="quiet"
          icon={Megaphone}
          aria-label="Call for a roll, or send damage"
          onClick={() => setOpen('ask')}
        >
          <span className="max-md:hidden">
            Call for a roll<span className="max-lg:hidden">, or send damage</span>
          </span>
        </Button>
      )}
      <button
        type="button"
        aria-label={link?.role === 'player' ? `Linked table: ${state}` : 'Link players'}
        aria-description={link && state}
        className={clsx(
          'flex min-h-11 min-w-11 shrink-0 pressable items-center justify-center rounded-xl px-1 text-xs font-semibold max-md:flex-col md:gap-1.5 md:px-3 md:text-sm',
          hasProblem ? 'text-red' : !link ? 'text-soft' : isLive ? 'text-green' : 'text-amber',
        )}
        onClick={() => setOpen('link')}
      >
        {link && !isLive ? (
          <Glyph icon={Unlink} className="size-4" />
        ) : (
          <Glyph icon={Link2} className="size-4" />
        )}
        {link?.role === 'player' ? (
          state
        ) : (
          <span>
            <span className={clsx(link && 'max-md:hidden')}>Link</span>
            <span className="max-md:hidden"> players</span> {link && `(${state})`}
          </span>
        )}
      </button>
      {open === 'link' && <LinkDialog table={host} onClose={() => setOpen(null)} />}
      {open === 'ask' && link && (
        <AskDialog game={place.game} link={link} onClose={() => setOpen(null)} />
      )}
    </>
  );
}
