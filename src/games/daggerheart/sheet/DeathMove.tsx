import { Dices, Flame, Moon, Skull } from 'lucide-react';
import { useState } from 'react';
import { ActForm } from '@/games/shared/acting';
import type { Action } from '@/rules/core/action/action';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { characters, type Character } from '@/rules/daggerheart/character/character';
import {
  avoidDeath,
  blazeOfGlory,
  riskItAll,
  riskWinnings,
  splitWinnings,
} from '@/rules/daggerheart/harm/death';
import { useDispatch } from '@/stores/dispatch';
import { useGameState } from '@/stores/sheets';
import { RowButton } from '@/widgets/buttons/Tile';
import { Stepper } from '@/widgets/forms/Stepper';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { useRollDraft } from '../roll/draft';

export function DeathMove({ pc }: { pc: Character }) {
  const dispatch = useDispatch();
  const { showResult } = useRollDraft(pc.id);

  const moves = [
    {
      name: 'Avoid Death',
      icon: Moon,
      play: avoidDeath,
      detail: `Fall unconscious. A Hope die of ${pc.level} or less leaves a scar.`,
    },
    {
      name: 'Risk It All',
      icon: Dices,
      play: riskItAll,
      detail: 'Hope higher: stay up, and heal by that die. Fear higher: die. A pair: heal fully.',
    },
    {
      name: 'Blaze of Glory',
      icon: Flame,
      play: blazeOfGlory,
      detail: 'One last action, which is a critical.',
    },
  ];

  async function make(action: Action) {
    if (await dispatch(action)) showResult();
  }

  return (
    <DialogButton title="Death move" look="primary" icon={Skull} className="flex-2">
      {() =>
        moves.map(({ play, ...move }) => (
          <RowButton key={move.name} {...move} onClick={() => make(play(pc.id))} />
        ))
      }
    </DialogButton>
  );
}

/** After Risk It All: how the Hope die is shared between HP and Stress. */
export function SplitWinnings({ roll }: { roll: RollRecord }) {
  const pc = characters.get(useGameState(), roll.actor);
  const won = riskWinnings(roll);
  const [hp, setHp] = useState(Math.min(won, pc.hp.value));
  return (
    <ActForm action={splitWinnings(roll, hp)} submit={`Clear ${hp} HP and ${won - hp} Stress`}>
      <Stepper label={`HP, of ${won} to share`} min={1} max={won} value={hp} onChange={setHp} />
    </ActForm>
  );
}
