import { Coins } from 'lucide-react';
import { useState } from 'react';
import { Act, RemoveItem } from '@/games/shared/acting';
import { AddByName } from '@/games/shared/AddByName';
import { AddPanel } from '@/games/shared/AddPanel';
import { Glance } from '@/games/shared/Glance';
import { isFull } from '@/rules/core/sheet';
import { characters, type Character } from '@/rules/daggerheart/character';
import { armorOf, statOf } from '@/rules/daggerheart/derived';
import { endSpell } from '@/rules/daggerheart/features';
import {
  addGuest,
  playersAt,
  setTokens,
  spendToken,
  SUGGESTED_TOKENS,
  type Player,
} from '@/rules/daggerheart/spotlight';
import type { Table } from '@/rules/daggerheart/table';
import { useDispatch } from '@/stores/dispatch';
import { useSheets } from '@/stores/sheets';
import { Chip } from '@/widgets/Chip';
import { Badge } from '@/widgets/Panel';
import { NumberField } from '@/widgets/ParsedField';
import { Stepper } from '@/widgets/Stepper';
import { Tally } from '@/widgets/Track';
import { ConditionBadges } from '../ConditionBadges';
import { ARMOR, HOPE, HP, STRESS } from '../looks';
import { FateBadge } from '../sheet/Vitals';

function Member({ pc, evasion }: { pc: Character; evasion: number }) {
  const armor = armorOf(pc);
  return (
    <Glance
      pc={pc}
      detail={`Evasion ${evasion} · ${statOf(pc, 'major').value}/${statOf(pc, 'severe').value}`}
    >
      <Tally look={HP} track={pc.hp} />
      <Tally look={STRESS} track={pc.stress} />
      {armor.limit !== 0 && <Tally look={ARMOR} track={armor} />}
      <Tally look={HOPE} track={{ value: pc.hope.value, limit: null }} />
      <FateBadge pc={pc} />
      {isFull(pc.tagTeams) && <Badge>Tag Team used</Badge>}
      <ConditionBadges creature={pc} />
    </Glance>
  );
}

function PlayerRow({ table, player }: { table: Table; player: Player }) {
  const { id, name, evasion, tokensLeft } = player;
  const pc = characters.find(useSheets(), id);
  return (
    <li className="space-y-1 py-1.5">
      <div className="flex items-center gap-1">
        {pc ? (
          <Member pc={pc} evasion={evasion} />
        ) : (
          <>
            <p className="min-w-0 flex-1">
              <bdi className="font-display">{name}</bdi>{' '}
              <span className="text-xs text-soft">Evasion {evasion}</span>
            </p>
            <RemoveItem sheet={table.id} item={{ id, name }} />
          </>
        )}
        {table.tokens > 0 && (
          <Act
            icon={Coins}
            aria-label={`Spotlight ${name}, ${tokensLeft} left`}
            className="shrink-0"
            action={spendToken(table.id, id)}
          >
            {tokensLeft}
          </Act>
        )}
      </div>
      {pc?.activeSpells
        .filter(({ duration }) => duration === 'temporary')
        .map((spell) => (
          <Act key={spell.id} className="w-full text-violet" action={endSpell(id, spell.id, 'gm')}>
            End {spell.name}, for 1 Fear
          </Act>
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

  const players = playersAt(useSheets(), table);
  return (
    <AddPanel
      title="Party"
      noun="player"
      empty={
        players.length === 0 && 'Add the players by name, or type their sheets in under Sheet.'
      }
      form={() => <NewGuest table={table} />}
    >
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
    </AddPanel>
  );
}
