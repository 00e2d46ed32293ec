import { useState } from 'react';
import { useLocation } from 'wouter';
import type { Game } from '@/games/game';
import type { Listing } from '@/games/registry';
import { newCharacterPath, playPath, type Tab } from '@/games/shared/paths';
import type { Move } from '@/rules/core/action/move';
import type { SheetId } from '@/rules/core/ids';
import { Button } from '@/widgets/buttons/Button';
import { ButtonLink } from '@/widgets/buttons/ButtonLink';
import { TextField } from '@/widgets/forms/fields';
import { Form } from '@/widgets/forms/Form';
import { dispatchIn } from '../dispatch-in';

export function GameCard({ listing }: { listing: Listing }) {
  const [, navigate] = useLocation();
  const [tableName, setTableName] = useState<string | null>(null);

  async function start(tab: Tab, make: (game: Game, id: SheetId) => Move | Promise<Move>) {
    const from = location.pathname;
    // The game may be slow to load, and whoever has moved on by then stays where they went.
    const made = await dispatchIn(listing.id, (game, newId) => make(game, newId()));
    if (made && location.pathname === from) navigate(playPath(made.actor, tab));
  }

  const tryGame = () => start('sheet', (game, id) => game.sampleParty(id));
  const createTable = () => start('encounter', (game, id) => game.createTable(id, tableName ?? ''));

  return (
    <div
      data-game={listing.id}
      className="min-w-0 space-y-2 overflow-hidden rounded-[1rem] border border-line bg-page px-3 pb-3 text-ink"
    >
      <div className="head -mx-3 min-h-20 px-3">
        <h2 className="cover-title text-[min(1.875rem,10vw)]">{listing.name}</h2>
      </div>
      <p className="text-sm text-soft">{listing.blurb}</p>
      <Form onSubmit={tryGame} className="flex flex-wrap gap-1.5 *:grow">
        <Button type="submit" look="primary" className="basis-full">
          Try {listing.name}
        </Button>
        <ButtonLink
          href={newCharacterPath(listing.id)}
          aria-label={`New character for ${listing.name}`}
        >
          New character
        </ButtonLink>
        <Button
          aria-label={`New table for ${listing.name}`}
          aria-expanded={tableName !== null}
          onClick={() => setTableName(tableName === null ? '' : null)}
        >
          New table
        </Button>
      </Form>
      {tableName !== null && (
        <Form onSubmit={createTable} className="flex items-end gap-1.5">
          <TextField
            label="Table name"
            placeholder="Thursday night"
            autoFocus
            value={tableName}
            onChange={setTableName}
            className="flex-1"
          />
          <Button type="submit" look="primary">
            Create table
          </Button>
        </Form>
      )}
    </div>
  );
}
