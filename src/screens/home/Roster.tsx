import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { listingOf, type Listing } from '@/games/registry';
import { playPath } from '@/games/shared/paths';
import { SheetAvatar } from '@/games/shared/SheetAvatar';
import { byArrival, nameOf, type Sheet } from '@/rules/core/sheet/sheet';
import { takeSeat } from '@/rules/core/table/roster';
import { isPlayedOn, useLink, useLinks } from '@/stores/links';
import { useGameState, useParty } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { ButtonLink } from '@/widgets/buttons/ButtonLink';
import { ListRow } from '@/widgets/layout/ListRow';
import { CARD_CLASS } from '@/widgets/layout/Panel';
import { dispatchIn } from '../dispatch-in';
import { ManageButton } from '../ManageButton';

function Description({ listing, sheet }: { listing: Listing; sheet: Sheet }) {
  return listing.code.useLoaded()?.game.describe(sheet) ?? listing.name;
}

function Row({ sheet, children }: { sheet: Sheet; children: ReactNode }) {
  const isTable = sheet.kind === 'table';
  return (
    <li className="flex items-center">
      <Link
        href={playPath(sheet.id, isTable ? 'encounter' : 'sheet')}
        className="flex min-h-14 min-w-0 flex-1 items-center gap-3 rounded-xl pl-3"
      >
        {!isTable && <SheetAvatar sheet={sheet} />}
        <span className="min-w-0">
          <bdi className={clsx('block truncate font-display', isTable && 'text-lg text-accent')}>
            {nameOf(sheet)}
          </bdi>
          <span className="block truncate text-xs text-soft">{children}</span>
        </span>
      </Link>
      <ManageButton sheet={sheet} />
    </li>
  );
}

/** A table with its party, or a character with no table. */
function Host({ host }: { host: Sheet }) {
  const listing = listingOf(host.game);
  const link = useLink(host.id);
  const party = useParty(host.log).filter(
    (sheet) => link?.role !== 'player' || isPlayedOn(link, sheet),
  );
  const gameName = listing?.name ?? 'A game from a newer Tableside';
  return (
    <ul data-game={listing?.id} className={clsx(CARD_CLASS, 'divide-y divide-line text-ink')}>
      {host.kind === 'table' && (
        <Row sheet={host}>
          {gameName} table{link && ', linked'}
        </Row>
      )}
      {link?.key === '' && (
        <li className="p-3">
          <ListRow
            name="You played at this table"
            detail="Scan the GM’s code to take your seat again."
          >
            <ButtonLink href="/join" look="primary">
              Rejoin
            </ButtonLink>
          </ListRow>
        </li>
      )}
      {party.map((sheet) => (
        <Row key={sheet.id} sheet={sheet}>
          {listing ? <Description listing={listing} sheet={sheet} /> : gameName}
        </Row>
      ))}
    </ul>
  );
}

const isHost = ({ id, log, kind }: Sheet) =>
  id === log && (kind === 'table' || kind === 'character');

/** A character whose table is missing, from damage or from a partial import. */
function Orphan({ sheet }: { sheet: Sheet }) {
  return (
    <div className={clsx(CARD_CLASS, 'p-3')}>
      <ListRow name={nameOf(sheet)} detail="Their table is not on this device.">
        <Button onClick={() => dispatchIn(sheet.game, () => takeSeat(sheet.id, null))}>
          Play without it
        </Button>
      </ListRow>
    </div>
  );
}

export function Roster() {
  const { sheets } = useGameState();
  const standing = [...sheets.values()].filter((sheet) => !sheet.binned);
  const links = useLinks((state) => state.links);
  const hosts = standing.filter(
    (sheet) => isHost(sheet) && !links.some(({ table, isOn }) => table === sheet.id && !isOn),
  );
  const orphans = standing.filter(({ kind, log }) => kind === 'character' && !sheets.has(log));
  if (hosts.length + orphans.length === 0) return null;
  return (
    <section
      aria-label="On this device"
      className="grid grid-cols-1 items-start gap-3 md:grid-cols-2"
    >
      {hosts
        .sort(byArrival)
        .reverse()
        .map((host) => (
          <Host key={host.id} host={host} />
        ))}
      {links
        .filter(({ isLeaving }) => isLeaving)
        .map(({ table }) => (
          <p key={table} className={clsx(CARD_CLASS, 'p-3 text-sm text-soft')}>
            You have left {nameOf(sheets.get(table))}. Its GM will hear of it when you are both next
            connected.
          </p>
        ))}
      {orphans.map((sheet) => (
        <Orphan key={sheet.id} sheet={sheet} />
      ))}
    </section>
  );
}
