import { Ellipsis } from 'lucide-react';
import { useState } from 'react';
import type { RespondProps } from '@/games/game';
import { ActForm } from '@/games/shared/acting';
import { roomOn } from '@/rules/core/sheet/sheet';
import { characters } from '@/rules/daggerheart/character/character';
import { armorOf } from '@/rules/daggerheart/character/derived';
import { attempts, blowOf, NO_DEFENCE } from '@/rules/daggerheart/harm/attempts';
import { armorBar, describeHarm, harmToCharacter } from '@/rules/daggerheart/harm/harm';
import { useGameState } from '@/stores/sheets';
import { Button, IconButton } from '@/widgets/buttons/Button';
import { Chip } from '@/widgets/buttons/Chip';
import { asChip, useFields } from '@/widgets/forms/bind';
import { Stepper } from '@/widgets/forms/Stepper';
import { FeatureChips } from './FeatureChips';

/** A character's choices against damage that has come to them. */
export function MeetDamage({ attempt, target, choose }: RespondProps) {
  const gameState = useGameState();
  const [defence, field] = useFields(NO_DEFENCE);
  const [hasMore, setMore] = useState(false);
  const damage = attempts.dataOf(attempt);
  const pc = characters.find(gameState, target);
  if (damage.type !== 'damage' || !pc) return null;

  const blow = blowOf(damage, defence);
  const harm = harmToCharacter(gameState, pc, blow);
  const isBarred = armorBar(pc, blow) !== null;
  return (
    <ActForm action={choose(defence)} className="flex w-full flex-wrap items-end gap-1.5">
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
        detail={damage.isDirect ? 'direct' : `${roomOn(armorOf(pc))} left`}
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
            {harm.severity}: {harm.hp} HP
          </span>
        </span>
      </Button>
    </ActForm>
  );
}
