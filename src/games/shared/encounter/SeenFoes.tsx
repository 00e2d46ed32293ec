import { clsx } from 'clsx';
import type { FoeView } from '@/rules/core/attempt/public-foes';
import type { SheetId } from '@/rules/core/ids';
import { useRules } from '@/stores/dispatch';
import { useGameState } from '@/stores/sheets';
import { Badge, Hint, Status } from '@/widgets/display/text';
import { Panel } from '@/widgets/layout/Panel';

export function FoeSigns({ foe }: { foe: FoeView }) {
  return foe.conditions.map((name) => <Status key={name}>{name}</Status>);
}

/** The foes as a player knows them. */
export function SeenFoes({ title, table }: { title: string; table: SheetId }) {
  const foes = useRules().foes.at(useGameState(), table);
  return (
    <Panel title={title}>
      {foes.length === 0 && <Hint>None that you can see.</Hint>}
      <ul className="divide-y divide-line empty:hidden">
        {foes.map((foe) => (
          <li
            key={foe.id}
            className="flex flex-wrap items-center gap-x-2 gap-y-0.5 py-2 first:pt-0 last:pb-0"
          >
            <bdi className={clsx('min-w-0 font-display', foe.isDown && 'text-soft line-through')}>
              {foe.name}
            </bdi>
            {foe.isDown && <Badge hue="text-red">Down</Badge>}
            <FoeSigns foe={foe} />
            {/* Where a game's look may mark what the GM keeps back. */}
            <span aria-hidden className="withheld" />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
