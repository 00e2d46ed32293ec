import { Plus } from 'lucide-react';
import { useState } from 'react';
import { hostOf } from '@/rules/core/sheet/sheet';
import type { Character } from '@/rules/daggerheart/character/character';
import { foes, targetsAt } from '@/rules/daggerheart/gm/adversary';
import type { Aim } from '@/rules/daggerheart/roll/aim';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { Chip, ChipRow } from '@/widgets/buttons/Chip';
import type { Bound } from '@/widgets/forms/bind';
import { OptionalNumberField } from '@/widgets/forms/ParsedField';
import { Stepper } from '@/widgets/forms/Stepper';

interface AimFieldsProps extends Bound<Aim> {
  pc: Character;
  isAttack: boolean;
  /** Shares a row with the Difficulty. */
  bonus: Bound<number>;
}

function FoeChips({ pc, value: aim, onChange }: Bound<Aim> & { pc: Character }) {
  const isAimedAt = (id: string) => aim.foes.some((foe) => foe.id === id);
  const gameState = useGameState();
  const targets = targetsAt(gameState, hostOf(pc.log));
  const standing = foes
    .at(gameState, hostOf(pc.log))
    .filter((foe) => targets.includes(foe) || isAimedAt(foe.id));
  if (standing.length === 0) return null;
  return (
    <ChipRow label="Targets">
      {standing.map(({ id, name }) => (
        <Chip
          key={id}
          className="grow"
          on={isAimedAt(id)}
          onChange={(on) =>
            onChange({
              ...aim,
              foes: on ? [...aim.foes, { id, name }] : aim.foes.filter((foe) => foe.id !== id),
            })
          }
        >
          {name}
        </Chip>
      ))}
    </ChipRow>
  );
}

export function AimFields({ pc, isAttack, bonus, value: aim, onChange }: AimFieldsProps) {
  const [isAdding, setAdding] = useState(false);
  const { difficulties } = aim;
  const fields = [...difficulties, ...(difficulties.length === 0 || isAdding ? [null] : [])];

  function setDifficulty(at: number, difficulty: number | null) {
    setAdding(false);
    onChange({ ...aim, difficulties: fields.with(at, difficulty).filter((each) => each !== null) });
  }

  return (
    <>
      {pc.log !== pc.id && (isAttack || aim.foes.length > 0) && (
        <FoeChips pc={pc} value={aim} onChange={onChange} />
      )}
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
