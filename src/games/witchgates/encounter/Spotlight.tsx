import { RotateCcw } from 'lucide';
import { Act, ActCounter, RemoveItem } from '@/games/shared/acting';
import { Glance } from '@/games/shared/encounter/Glance';
import { GuestsPanel } from '@/games/shared/encounter/GuestsPanel';
import { GmOnly } from '@/games/shared/link/GmOnly';
import { plural, sum } from '@/rules/core/numbers';
import { roomOn } from '@/rules/core/sheet/sheet';
import { dotted } from '@/rules/core/words';
import { characters, usedBoxes } from '@/rules/witchgates/character/character';
import { totalNotches } from '@/rules/witchgates/character/miss-fortune';
import { addGuest, countAction, resetActions, spotlightAt } from '@/rules/witchgates/gm/spotlight';
import type { Table } from '@/rules/witchgates/gm/table';
import { useIsPlayerDevice } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Badge } from '@/widgets/display/text';
import { ListRow } from '@/widgets/layout/ListRow';
import { StateBadges } from '../sheet/Vitals';

function Player({
  table,
  player,
}: {
  table: Table;
  player: ReturnType<typeof spotlightAt>[number];
}) {
  const { id, name, actions, isLeast } = player;
  const pc = characters.find(useGameState(), id);
  const isPlayerDevice = useIsPlayerDevice(table.id);
  const least = isLeast && <Badge hue="text-accent">Least spotlight</Badge>;
  const left = sum(pc?.merits.map((merit) => roomOn(usedBoxes(merit))) ?? []);
  return (
    <li className="flex items-center gap-1 py-1.5">
      {pc ? (
        <Glance pc={pc}>
          <span className="text-xs text-soft">
            {dotted(`${plural(left, 'box', 'boxes')} left`, `${totalNotches(pc)} miss-fortune`)}
          </span>
          {least}
          <StateBadges pc={pc} />
        </Glance>
      ) : (
        <>
          <p className="min-w-0 flex-1">
            <bdi className="font-display">{name}</bdi> {least}
          </p>
          {!isPlayerDevice && <RemoveItem sheet={table.id} item={player} />}
        </>
      )}
      {isPlayerDevice ? (
        <span className="shrink-0 text-xs text-soft">{plural(actions, 'action')}</span>
      ) : (
        <ActCounter
          value={actions}
          down={`One action fewer, ${name}`}
          up={`Count an action, ${name}`}
          adjust={(by) => countAction(table.id, id, by)}
        />
      )}
    </li>
  );
}

export function Spotlight({ table }: { table: Table }) {
  const players = spotlightAt(useGameState(), table);
  return (
    <GuestsPanel
      title="Action tracker"
      table={table.id}
      isEmpty={players.length === 0}
      add={(name) => addGuest(table.id, name)}
    >
      <ul className="-mt-2 divide-y divide-line">
        {players.map((player) => (
          <Player key={player.id} table={table} player={player} />
        ))}
      </ul>
      <ListRow name="" detail="An action is one nearby move and one main effort.">
        <GmOnly table={table.id}>
          <Act icon={RotateCcw} action={resetActions(table.id)}>
            Reset
          </Act>
        </GmOnly>
      </ListRow>
    </GuestsPanel>
  );
}
