import { useState } from 'react';
import { Act, ActForm } from '@/games/shared/acting';
import { AddByName } from '@/games/shared/AddByName';
import { TargetChips } from '@/games/shared/attempt/TargetChips';
import { targetOf, type Target } from '@/rules/core/attempt/attempt';
import { stillIn } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { capitalise } from '@/rules/core/words';
import { characters } from '@/rules/daggerheart/character/character';
import { CONDITIONS } from '@/rules/daggerheart/character/conditions';
import { restParty } from '@/rules/daggerheart/character/rest';
import { countdownName } from '@/rules/daggerheart/gm/countdown-notes';
import { hasFired } from '@/rules/daggerheart/gm/countdowns';
import { give, type Gift } from '@/rules/daggerheart/gm/giving';
import { REST_LENGTHS, type Table } from '@/rules/daggerheart/gm/table';
import { useDispatch } from '@/stores/dispatch';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { Hint } from '@/widgets/display/text';
import { useBound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { byName } from '@/widgets/forms/options';
import { Segments } from '@/widgets/forms/Segments';
import { GoldPicker, LootPicker } from './LootPicker';

interface GiveFormProps {
  table: Table;
  /** With none, the GM picks one. */
  gift?: Gift;
  onDone: () => void;
}

function RestGift({ table, to, onDone }: { table: Table; to: SheetId[]; onDone: () => void }) {
  const gameState = useGameState();
  const [chosen, setChosen] = useState<string | null>(null);
  const longTerm = table.countdowns
    .filter((countdown) => countdown.kind === 'long-term' && !hasFired(countdown))
    .map((countdown) => ({ id: countdown.id, name: countdownName(gameState, countdown) }));
  const countdown = stillIn(longTerm, chosen);

  return (
    <>
      <Hint>It rolls your Fear, once. Each player then picks their moves on their own sheet.</Hint>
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
          <Act
            key={length}
            look="primary"
            action={restParty(table.id, length, countdown, to)}
            onDone={onDone}
          >
            {capitalise(length)} rest
          </Act>
        ))}
      </div>
    </>
  );
}

const KINDS = ['loot', 'gold', 'condition', 'rest'] as const;

export function GiveForm({ table, gift, onDone }: GiveFormProps) {
  const dispatch = useDispatch();
  const party = characters.inLog(useGameState(), table.log);
  const targets = useBound<Target[]>(party.length === 1 ? party.map(targetOf) : []);
  const kind = useBound<(typeof KINDS)[number]>('loot');
  const to = targets.value.map(({ id }) => id);
  const handOver = async (given: Gift) => (await dispatch(give(table.id, to, given))) && onDone();
  const who = <TargetChips label="To" candidates={party} everyone={party} {...targets} />;

  if (gift)
    return (
      <ActForm action={give(table.id, to, gift)} submit="Give it" onDone={onDone}>
        {who}
      </ActForm>
    );
  return (
    <>
      {who}
      <Segments label="What" hideLabel options={KINDS} {...kind} />
      {kind.value === 'loot' && <LootPicker onPick={handOver} />}
      {kind.value === 'gold' && <GoldPicker verb="Give" onPick={handOver} />}
      {kind.value === 'condition' && (
        <>
          <div className="flex gap-1.5 *:grow">
            {CONDITIONS.map(({ name }) => (
              <Button key={name} onClick={() => handOver({ kind: 'condition', name })}>
                {name}
              </Button>
            ))}
          </div>
          <AddByName
            label="Another condition"
            noun="condition"
            add={(name) => give(table.id, to, { kind: 'condition', name })}
            onAdded={onDone}
          />
        </>
      )}
      {kind.value === 'rest' && (
        <RestGift
          table={table}
          to={to.length > 0 ? to : party.map(({ id }) => id)}
          onDone={onDone}
        />
      )}
    </>
  );
}
