import { clsx } from 'clsx';
import { Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { Act } from '@/games/shared/acting';
import { stillIn } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { capitalise } from '@/rules/core/words';
import { restParty } from '@/rules/daggerheart/character/rest';
import { foes } from '@/rules/daggerheart/gm/adversary';
import { hasFired } from '@/rules/daggerheart/gm/countdowns';
import { budgetOf, plansAt, pointsSpent, startPlan } from '@/rules/daggerheart/gm/preparation';
import { REST_LENGTHS, type Table } from '@/rules/daggerheart/gm/table';
import { useGameState } from '@/stores/sheets';
import { IconButton } from '@/widgets/buttons/Button';
import { Hint } from '@/widgets/display/text';
import { Select } from '@/widgets/forms/fields';
import { byName } from '@/widgets/forms/options';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { ListRow } from '@/widgets/layout/ListRow';
import { CARD_CLASS, Panel } from '@/widgets/layout/Panel';

interface PlansProps {
  table: Table;
  /** With null, for a new one. */
  onPrepare: (id: SheetId | null) => void;
}

export function Plans({ table, onPrepare }: PlansProps) {
  const gameState = useGameState();
  const prepared = plansAt(gameState, table.id);
  const isFighting = foes.at(gameState, table.id).length > 0;
  return (
    <Panel
      title="Prepared"
      actions={
        <IconButton icon={Plus} label="Prepare an encounter" onClick={() => onPrepare(null)} />
      }
    >
      {prepared.length === 0 && (
        <Hint>Build encounters ahead from the library, and start each in one tap.</Hint>
      )}
      {prepared.map((plan) => (
        <ListRow
          key={plan.id}
          name={plan.name}
          detail={`${pointsSpent(plan)} of ${budgetOf(plan).value} points`}
        >
          <IconButton
            icon={Pencil}
            label={`Edit ${plan.name}`}
            onClick={() => onPrepare(plan.id)}
          />
          <Act aria-label={`Start ${plan.name}`} action={startPlan(plan.id)}>
            Start
          </Act>
        </ListRow>
      ))}
      {prepared.length > 0 && isFighting && (
        <p className="text-xs text-soft">
          Starting one replaces the adversaries that are here. Undo brings them back.
        </p>
      )}
    </Panel>
  );
}

/** The GM's side of a rest, for players who take theirs on their own phones. */
export function PartyRest({ table }: { table: Table }) {
  const [chosen, setChosen] = useState<string | null>(null);
  const longTerm = table.countdowns.filter(
    (countdown) => countdown.kind === 'long-term' && !hasFired(countdown),
  );
  const countdown = stillIn(longTerm, chosen);
  return (
    <Disclosure summary="The party rests" className={clsx(CARD_CLASS, 'px-3')}>
      <Hint>Rolls your Fear. Characters who then rest at this table add no more.</Hint>
      {longTerm.length > 0 && (
        <Select
          label="A long rest ticks"
          options={[null, ...byName(longTerm)]}
          value={countdown}
          onChange={setChosen}
        />
      )}
      <div className="flex gap-1.5 *:grow">
        {REST_LENGTHS.map((length) => (
          <Act key={length} action={restParty(table.id, length, countdown)}>
            {capitalise(length)} rest
          </Act>
        ))}
      </div>
    </Disclosure>
  );
}
