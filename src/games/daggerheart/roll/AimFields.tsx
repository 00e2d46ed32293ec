import { Plus } from 'lucide';
import { useState } from 'react';
import { TargetChips } from '@/games/shared/attempt/TargetChips';
import { stillIn } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { hostOf } from '@/rules/core/sheet/sheet';
import type { Character } from '@/rules/daggerheart/character/character';
import { publicFoes } from '@/rules/daggerheart/foes/public-foes';
import type { Aim } from '@/rules/daggerheart/roll/aim';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { type Bound } from '@/widgets/forms/bind';
import { OptionalNumberField } from '@/widgets/forms/ParsedField';
import { Stepper } from '@/widgets/forms/Stepper';

interface AimFieldsProps extends Bound<Aim> {
  isAttack: boolean;
  /** Shares a row with the Difficulty. */
  bonus: Bound<number>;
}

/** `most` is how many foes it can be aimed at. */
export function FoeChips({
  pc,
  most = Infinity,
  ...aim
}: Bound<Aim> & { pc: Character; most?: number }) {
  const gameState = useGameState();
  const standing = publicFoes.targetsAt(gameState, hostOf(pc.log));
  const shown = publicFoes
    .at(gameState, hostOf(pc.log))
    .filter(({ id }) => stillIn([...standing, ...aim.value.foes], id));
  const conditionsOf = (id: SheetId) => shown.find((foe) => foe.id === id)?.conditions.join(', ');
  return (
    <TargetChips
      candidates={shown}
      detailOf={conditionsOf}
      value={aim.value.foes}
      onChange={(foes) => aim.onChange({ ...aim.value, foes: foes.slice(-most) })}
    />
  );
}

export function AimFields({ isAttack, bonus, value: aim, onChange }: AimFieldsProps) {
  const [isAdding, setAdding] = useState(false);
  const { difficulties } = aim;
  const fields = [...difficulties, ...(difficulties.length === 0 || isAdding ? [null] : [])];

  function setDifficulty(at: number, difficulty: number | null) {
    setAdding(false);
    onChange({ ...aim, difficulties: fields.with(at, difficulty).filter((each) => each !== null) });
  }

  return (
    <>
      <div className="grid grid-cols-2 items-start gap-1.5">
        <Stepper label="Bonus" min={-20} max={20} {...bonus} />
        {fields.map((difficulty, at) => (
          <OptionalNumberField
            key={at}
            label={at === 0 ? 'Difficulty' : `Target ${at + 1}’s Difficulty`}
            placeholder="Optional"
            autoFocus={at > 0 && difficulty === null}
            min={1}
            max={99}
            value={difficulty}
            onChange={(next) => setDifficulty(at, next)}
          />
        ))}
        {isAttack && !fields.includes(null) && (
          <Button look="quiet" icon={Plus} className="self-end" onClick={() => setAdding(true)}>
            Another target
          </Button>
        )}
      </div>
    </>
  );
}
