import { clsx } from 'clsx';
import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { Listing } from '@/games/registry';
import { newCharacterPath, playPath } from '@/games/shared/paths';
import { newId } from '@/stores/dispatch';
import { Button, buttonClass } from '@/widgets/Button';
import { TextField } from '@/widgets/fields';
import { Form } from '@/widgets/Form';
import { CARD_CLASS } from '@/widgets/Panel';
import { dispatchIn } from '../dispatch-in';
import { accentOf } from './accent';

export function GameCard({ listing }: { listing: Listing }) {
  const [, navigate] = useLocation();
  const [tableName, setTableName] = useState<string | null>(null);

  async function tryGame() {
    const id = newId();
    if (await dispatchIn(listing.id, (game) => game.sampleParty(id)))
      navigate(playPath(id, 'sheet'));
  }

  async function createTable() {
    const id = newId();
    const isCreated = await dispatchIn(listing.id, (game) => game.createTable(id, tableName ?? ''));
    if (isCreated) navigate(playPath(id, 'encounter'));
  }

  return (
    <div style={accentOf(listing)} className={clsx(CARD_CLASS, 'space-y-2 p-3')}>
      <div>
        <h2 className="text-xl text-accent">{listing.name}</h2>
        <p className="text-sm text-soft">{listing.blurb}</p>
      </div>
      <Form onSubmit={tryGame} className="flex flex-wrap gap-1.5 *:grow">
        <Button type="submit" look="primary" className="basis-full">
          Try {listing.name}
        </Button>
        <Link
          href={newCharacterPath(listing.id)}
          aria-label={`New character for ${listing.name}`}
          className={clsx(buttonClass(), 'px-3')}
        >
          New character
        </Link>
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
