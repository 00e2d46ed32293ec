import { clsx } from 'clsx';
import { House, Tv, Users } from 'lucide';
import { useState } from 'react';
import { Link, useRouter } from 'wouter';
import { displayPath, playPath } from '@/games/shared/paths';
import { Portrait, SheetAvatar } from '@/games/shared/SheetAvatar';
import { nameOf } from '@/rules/core/sheet/sheet';
import { useParty } from '@/stores/sheets';
import { buttonClass, IconButton } from '@/widgets/buttons/Button';
import { IconLink } from '@/widgets/buttons/ButtonLink';
import { Glyph } from '@/widgets/display/Glyph';
import { Dialog } from '@/widgets/layout/Dialog';
import { ManageButton } from '../ManageButton';
import { LinkButton } from './LinkButton';
import { subjectOf, type Place } from './place';
import { PartyList } from './TableTabs';

/** A row of names on a tablet, and a dialog on a phone. */
function PartySwitcher({ place, tab }: { place: Place; tab: 'sheet' | 'roll' }) {
  const [isOpen, setOpen] = useState(false);
  const party = useParty(place.host.log);
  return (
    <>
      <nav aria-label="Party" className="flex min-w-0 overflow-x-auto max-md:hidden">
        {party.map((member) => (
          <Link
            key={member.id}
            href={playPath(member.id, tab)}
            aria-label={nameOf(member)}
            title={nameOf(member)}
            aria-current={member.id === place.sheet.id}
            className="grid size-11 shrink-0 place-items-center rounded-full border border-transparent -outline-offset-2 aria-[current=true]:border-accent"
          >
            <SheetAvatar sheet={member} />
          </Link>
        ))}
      </nav>
      <IconButton
        icon={Users}
        label="Switch character"
        className="md:hidden"
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog title={nameOf(place.host)} onClose={() => setOpen(false)}>
          <PartyList {...place} tab={tab} onPick={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

export function Header({ place, tab }: { place: Place; tab: string }) {
  const { game, host } = place;
  const shown = subjectOf(place, tab);
  const { base } = useRouter();
  const session = typeof host.fields.sessionNumber === 'number' ? host.fields.sessionNumber : 1;
  const isSheetHead = tab === 'sheet' && shown.kind === 'character';
  return (
    <header data-full={isSheetHead ? '' : undefined} className="head short:py-0">
      <title>{`${nameOf(shown)} · Tableside`}</title>
      <IconLink href="/" icon={House} label="Home" />
      {isSheetHead ? <SheetAvatar sheet={shown} /> : <Portrait sheet={shown} />}
      {isSheetHead && (
        <div aria-hidden className="head-emblem">
          <game.Emblem id={shown.id} />
        </div>
      )}
      <div className="head-title min-w-0 flex-1 px-1">
        <h1 className="truncate leading-tight">
          <bdi>{nameOf(shown)}</bdi>
        </h1>
        <p className="truncate text-xs text-soft">
          {shown.kind === 'table' ? `Session ${session}` : game.describe(shown)}
        </p>
      </div>
      <div className="head-tools flex max-w-[60vw] items-center">
        {shown.kind === 'table' && (
          <a
            href={base + displayPath(host.id)}
            target="_blank"
            aria-label="Open the display"
            title="Open the display"
            className={clsx(buttonClass('quiet'), 'size-11 shrink-0 max-sm:hidden')}
          >
            <Glyph icon={Tv} className="size-5" />
          </a>
        )}
        <LinkButton place={place} tab={tab} />
        {host.kind === 'table' && (
          <PartySwitcher place={place} tab={tab === 'roll' ? 'roll' : 'sheet'} />
        )}
        <ManageButton key={tab} sheet={shown} />
      </div>
    </header>
  );
}
