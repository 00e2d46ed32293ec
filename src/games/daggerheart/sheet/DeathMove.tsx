import { Dices, Flame, Moon, Skull } from 'lucide';
import type { Move } from '@/rules/core/action/move';
import { capitalise } from '@/rules/core/words';
import { canPayFor } from '@/rules/daggerheart/abilities/costs';
import { abilitiesAt } from '@/rules/daggerheart/abilities/in-play';
import { describeSteps } from '@/rules/daggerheart/abilities/wording/steps';
import { type Character } from '@/rules/daggerheart/character/character';
import { avoidDeath, blazeOfGlory, riskItAll } from '@/rules/daggerheart/harm/death';
import { definition } from '@/rules/daggerheart/roll/definition';
import { useDispatch } from '@/stores/dispatch';
import { RowButton } from '@/widgets/buttons/Tile';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { AbilityButton } from '../AbilityButtons';
import { useRollDraft } from '../roll/draft';

export function DeathMove({ pc }: { pc: Character }) {
  const dispatch = useDispatch();
  const { showResult, open, suggest } = useRollDraft(pc.id);

  const moves = [
    {
      name: 'Avoid Death',
      icon: Moon,
      play: avoidDeath,
      next: showResult,
      detail: `Fall unconscious. A Hope die of ${pc.level} or less leaves a scar.`,
    },
    {
      name: 'Risk It All',
      icon: Dices,
      play: riskItAll,
      next: showResult,
      detail: 'Hope higher: stay up, and heal by that die. Fear higher: die. A pair: heal fully.',
    },
    {
      name: 'Blaze of Glory',
      icon: Flame,
      play: blazeOfGlory,
      next: () => open(suggest(definition.modes[0])),
      detail: 'One last action, which is a critical.',
    },
  ];

  async function make(action: Move, next: () => void) {
    if (await dispatch(action)) next();
  }

  return (
    <DialogButton title="Death move" look="primary" icon={Skull} className="flex-2">
      {() => (
        <>
          {abilitiesAt(pc, 'dying')
            .filter((usable) => canPayFor(pc, usable))
            .map((usable) => (
              <AbilityButton
                key={usable.key}
                pc={pc}
                usable={usable}
                facts={capitalise(describeSteps(usable.ability.steps ?? []))}
              />
            ))}
          {moves.map(({ play, next, ...move }) => (
            <RowButton key={move.name} {...move} onClick={() => make(play(pc.id), next)} />
          ))}
        </>
      )}
    </DialogButton>
  );
}
