import { useState } from 'react';
import type { SheetId } from '@/rules/core/ids';
import { rollFree, withDie } from '@/rules/core/roll/free-roll';
import { Button } from '@/widgets/buttons/Button';
import { REPEATS } from '@/widgets/buttons/double-tap';
import { TextField } from '@/widgets/forms/fields';
import { ActForm } from '../acting';
import { BUILDER_CLASS } from './RollLayout';
import { ThrowBar } from './ThrowBar';

const COMMON_DICE = [4, 6, 8, 10, 12, 20, 100];

export function FreeRoll({
  id,
  inline,
  onRolled,
}: {
  id: SheetId;
  inline?: boolean;
  onRolled?: () => void;
}) {
  const [notation, setNotation] = useState('');

  return (
    <ActForm action={rollFree(id, notation)} onDone={onRolled} className={BUILDER_CLASS}>
      <TextField
        label="Dice notation"
        placeholder="2d6+3, d20 adv, 4d6dl1"
        autoCorrect="off"
        spellCheck={false}
        autoCapitalize="off"
        maxLength={undefined}
        value={notation}
        onChange={setNotation}
      />
      <div className="grid grid-cols-4 gap-1.5">
        {COMMON_DICE.map((sides) => (
          <Button key={sides} {...REPEATS} onClick={() => setNotation(withDie(notation, sides))}>
            + d{sides}
          </Button>
        ))}
        <Button look="quiet" onClick={() => setNotation('')}>
          Clear
        </Button>
      </div>
      <ThrowBar inline={inline} />
    </ActForm>
  );
}
