import { Dices, Ellipsis } from 'lucide';
import { useState } from 'react';
import type { RespondProps } from '@/games/game';
import { ActForm } from '@/games/shared/acting';
import { signed } from '@/rules/core/numbers';
import { roomOn } from '@/rules/core/sheet/sheet';
import { capitalise } from '@/rules/core/words';
import type { StepOf } from '@/rules/daggerheart/abilities/ability';
import { characters, type Character } from '@/rules/daggerheart/character/character';
import { armorOf } from '@/rules/daggerheart/character/derived';
import { firstBlowOf, NO_DEFENCE, type Defence } from '@/rules/daggerheart/harm/attempt-data';
import { attempts } from '@/rules/daggerheart/harm/attempts';
import { armorBar, describeHarm, harmToCharacter } from '@/rules/daggerheart/harm/harm';
import { reactionIn, reactionSetup, reactionTrait } from '@/rules/daggerheart/harm/reaction-roll';
import { planRoll } from '@/rules/daggerheart/roll/roll-plan';
import { useGameState } from '@/stores/sheets';
import { Button, IconButton } from '@/widgets/buttons/Button';
import { Chip } from '@/widgets/buttons/Chip';
import { asChip, asMember, useFields, type Binder } from '@/widgets/forms/bind';
import { Stepper } from '@/widgets/forms/Stepper';
import { FeatureChips } from './FeatureChips';

/** What can be put into a reaction roll. */
function Effort({
  pc,
  step,
  field,
}: {
  pc: Character;
  step: StepOf<'reaction'>;
  field: Binder<Defence>;
}) {
  const { offered } = planRoll(useGameState(), pc, reactionSetup(pc, step, {}));
  return (
    <>
      {pc.hope.value > 0 &&
        pc.experiences.map(({ id, name, bonus }) => (
          <Chip
            key={id}
            detail={`${signed(bonus)}, 1 Hope`}
            {...asMember(field('experiences'), id)}
          >
            {name}
          </Chip>
        ))}
      <FeatureChips offers={offered} {...field('features')} />
    </>
  );
}

/** A character's choices against damage that has come to them. */
export function MeetDamage({ attempt, target, choose }: RespondProps) {
  const gameState = useGameState();
  const [defence, field] = useFields(NO_DEFENCE);
  const [hasMore, setMore] = useState(false);
  const damage = attempts.dataOf(attempt);
  const pc = characters.find(gameState, target);
  if (damage.type === 'attack' || !pc) return null;

  const blow = firstBlowOf(damage, target, defence);
  const harm = harmToCharacter(gameState, pc, blow);
  const reaction = reactionIn(damage.steps);
  const isBarred = armorBar(pc, blow) !== null;
  return (
    <ActForm action={choose(defence)} className="flex w-full flex-wrap items-end gap-1.5">
      {reaction && <Effort pc={pc} step={reaction} field={field} />}
      <FeatureChips offers={harm.offered} {...field('features')} />
      {hasMore && (
        <div className="flex basis-full items-end gap-1.5 *:flex-1">
          <Stepper label="Reduction" min={0} max={99} {...field('reduction')} />
          <Chip {...asChip(field('resisted'))}>Resistance</Chip>
        </div>
      )}
      <Chip
        {...asChip(field('useArmor'))}
        disabled={isBarred}
        detail={blow.direct ? 'direct' : `${roomOn(armorOf(pc))} left`}
      >
        Use armor
      </Chip>
      <IconButton
        look="plain"
        icon={Ellipsis}
        label="Resistance or a reduction"
        aria-expanded={hasMore}
        onClick={() => setMore(!hasMore)}
      />
      {reaction ? (
        <Button type="submit" look="primary" icon={Dices} className="grow">
          Roll {capitalise(reactionTrait(pc, reaction))} reaction
        </Button>
      ) : (
        <Button
          type="submit"
          look="primary"
          className="grow"
          aria-label="Apply damage"
          aria-description={describeHarm(blow, harm)}
        >
          <span>
            Apply damage
            <span className="block text-xs font-normal">
              {' '}
              ({harm.severity}: {harm.hp} HP)
            </span>
          </span>
        </Button>
      )}
    </ActForm>
  );
}
