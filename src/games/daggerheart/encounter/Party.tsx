import { Coins, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { isFull } from '@/rules/core/sheet';
import { characters, type Character } from '@/rules/daggerheart/character';
import { thresholdOf, wornArmor } from '@/rules/daggerheart/derived';
import { endSpell } from '@/rules/daggerheart/features';
import {
  addGuest,
  playersAt,
  removeGuest,
  setTokens,
  spendToken,
  SUGGESTED_TOKENS,
  type Player,
} from '@/rules/daggerheart/spotlight';
import type { Table } from '@/rules/daggerheart/table';
import { useDispatch } from '@/stores/dispatch';
import { useSheets } from '@/stores/sheets';
import { AddButton } from '@/widgets/AddButton';
import { Button, IconButton } from '@/widgets/Button';
import { Chip } from '@/widgets/Chip';
import { Badge, Hint, Panel } from '@/widgets/Panel';
import { NumberField } from '@/widgets/ParsedField';
import { Stepper } from '@/widgets/Stepper';
import { Tally } from '@/widgets/Track';
import { AddByName } from '../../shared/AddByName';
import { playPath } from '../../shared/paths';
import { ConditionBadges } from '../ConditionBadges';
import { ARMOR, HOPE, HP, STRESS } from '../looks';

function Glance({ pc, evasion }: { pc: Character; evasion: number }) {
  const armor = wornArmor(pc);
  return (
    <Link href={playPath(pc.id, 'sheet')} className="block min-h-11 min-w-0 flex-1 rounded-lg">
      <span className="flex flex-wrap items-baseline gap-x-2">
        <bdi className="min-w-0 font-display">{pc.name}</bdi>
        <span className="text-xs text-soft">
          Evasion {evasion} · {thresholdOf(pc, 'major').value}/{thresholdOf(pc, 'severe').value}
        </span>
      </span>
      <span className="flex flex-wrap items-center gap-x-2 gap-y-0.5">
        <Tally look={HP} track={pc.hp} />
        <Tally look={STRESS} track={pc.stress} />
        {armor && <Tally look={ARMOR} track={armor.slots} />}
        <Tally look={HOPE} track={{ value: pc.hope.value, limit: null }} />
        {isFull(pc.hp) && <Badge hue="text-red">Death move</Badge>}
        {isFull(pc.tagTeams) && <Badge>Tag Team used</Badge>}
        <ConditionBadges creature={pc} />
      </span>
    </Link>
  );
}

function PlayerRow({ table, player }: { table: Table; player: Player }) {
  const dispatch = useDispatch();
  const { id, name, evasion, tokensLeft } = player;
  const pc = characters.find(useSheets(), id);
  return (
    <li className="space-y-1 py-1.5">
      <div className="flex items-center gap-1">
        {pc ? (
          <Glance pc={pc} evasion={evasion} />
        ) : (
          <>
            <p className="min-w-0 flex-1">
              <bdi className="font-display">{name}</bdi>{' '}
              <span className="text-xs text-soft">Evasion {evasion}</span>
            </p>
            <IconButton
              icon={Trash2}
              label={`Remove ${name}`}
              onClick={() => dispatch(removeGuest(table.id, id))}
            />
          </>
        )}
        {table.tokens > 0 && (
          <Button
            icon={Coins}
            aria-label={`Spotlight ${name}, ${tokensLeft} left`}
            className="shrink-0"
            onClick={() => dispatch(spendToken(table.id, id))}
          >
            {tokensLeft}
          </Button>
        )}
      </div>
      {pc?.activeSpells
        .filter(({ duration }) => duration === 'temporary')
        .map((spell) => (
          <Button
            key={spell.id}
            className="w-full text-violet"
            onClick={() => dispatch(endSpell(id, spell.id, 'gm'))}
          >
            End {spell.name}, for 1 Fear
          </Button>
        ))}
    </li>
  );
}

function NewGuest({ table }: { table: Table }) {
  const [evasion, setEvasion] = useState(10);
  return (
    <AddByName
      label="A character on a player’s own phone"
      noun="player"
      autoFocus
      add={(name) => addGuest(table.id, name, evasion)}
    >
      <NumberField
        label="Their Evasion"
        min={0}
        max={40}
        value={evasion}
        onChange={setEvasion}
        className="flex-1"
      />
    </AddByName>
  );
}

export function Party({ table }: { table: Table }) {
  const dispatch = useDispatch();
  const [isAdding, setAdding] = useState(false);
  const players = playersAt(useSheets(), table);
  return (
    <Panel
      title="Party"
      actions={<AddButton noun="player" isOpen={isAdding} onChange={setAdding} />}
    >
      {isAdding && <NewGuest table={table} />}
      {players.length === 0 && !isAdding && (
        <Hint>Add the players by name, or type their sheets in under Sheet.</Hint>
      )}
      <ul className="-mt-2 divide-y divide-line">
        {players.map((player) => (
          <PlayerRow key={player.id} table={table} player={player} />
        ))}
      </ul>
      <div className="flex items-end gap-1.5 *:flex-1">
        <Chip
          on={table.tokens > 0}
          onChange={(on) => dispatch(setTokens(table.id, on ? SUGGESTED_TOKENS : 0))}
        >
          Spotlight tracker
        </Chip>
        {table.tokens > 0 && (
          <Stepper
            label="Tokens each"
            min={1}
            max={9}
            value={table.tokens}
            onChange={(tokens) => dispatch(setTokens(table.id, tokens))}
          />
        )}
      </div>
    </Panel>
  );
}
