import { Coins } from 'lucide';
import { Act, RemoveItem } from '@/games/shared/acting';
import { Glance } from '@/games/shared/encounter/Glance';
import { GuestsPanel } from '@/games/shared/encounter/GuestsPanel';
import { GmOnly } from '@/games/shared/link/GmOnly';
import { isFull } from '@/rules/core/sheet/sheet';
import { endSpell } from '@/rules/daggerheart/abilities/feature-state';
import { characters, type Character } from '@/rules/daggerheart/character/character';
import { armorOf, statOf } from '@/rules/daggerheart/character/derived';
import {
  addGuest,
  playersAt,
  setTokens,
  spendToken,
  SUGGESTED_TOKENS,
  type Player,
} from '@/rules/daggerheart/gm/spotlight';
import type { Table } from '@/rules/daggerheart/gm/table';
import { useDispatch } from '@/stores/dispatch';
import { useIsPlayerDevice } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Chip } from '@/widgets/buttons/Chip';
import { Badge } from '@/widgets/display/text';
import { Tally } from '@/widgets/display/Track';
import { useBound } from '@/widgets/forms/bind';
import { NumberField } from '@/widgets/forms/ParsedField';
import { Stepper } from '@/widgets/forms/Stepper';
import { ConditionBadges } from '../ConditionBadges';
import { ARMOR, HOPE, HP, STRESS } from '../looks';
import { FateBadge } from '../sheet/Vitals';

function Member({ pc, evasion }: { pc: Character; evasion: number }) {
  const armor = armorOf(pc);
  return (
    <Glance
      pc={pc}
      detail={`Evasion ${evasion} · Thresholds ${statOf(pc, 'major').value}/${statOf(pc, 'severe').value}`}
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
  const pc = characters.find(useGameState(), id);
  const isPlayerDevice = useIsPlayerDevice(table.id);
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
            <GmOnly table={table.id}>
              <RemoveItem sheet={table.id} item={{ id, name }} />
            </GmOnly>
          </>
        )}
        {table.tokens > 0 && (
          <Act
            icon={Coins}
            aria-label={`Spotlight ${name}, ${tokensLeft} left`}
            className="shrink-0"
            action={spendToken(table.id, id)}
            disabled={isPlayerDevice}
          >
            {tokensLeft}
          </Act>
        )}
      </div>
      {pc?.activeSpells
        .filter(({ duration }) => duration === 'temporary' && !isPlayerDevice)
        .map((spell) => (
          <Act key={spell.id} className="w-full text-violet" action={endSpell(id, spell.id, 'gm')}>
            End {spell.name}, for 1 Fear
          </Act>
        ))}
    </li>
  );
}

export function Party({ table }: { table: Table }) {
  const dispatch = useDispatch();
  const evasion = useBound(10);
  const players = playersAt(useGameState(), table);
  return (
    <GuestsPanel
      title="Party"
      table={table.id}
      isEmpty={players.length === 0}
      add={(name) => addGuest(table.id, name, evasion.value)}
      fields={
        <NumberField label="Their Evasion" min={0} max={40} className="flex-1" {...evasion} />
      }
    >
      <ul className="-mt-2 divide-y divide-line">
        {players.map((player) => (
          <PlayerRow key={player.id} table={table} player={player} />
        ))}
      </ul>
      <GmOnly table={table.id}>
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
      </GmOnly>
    </GuestsPanel>
  );
}
