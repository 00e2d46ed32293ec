import { roomOn } from '@/rules/core/sheet/sheet';
import type { Character } from '@/rules/daggerheart/character/character';
import { armorOf } from '@/rules/daggerheart/character/derived';
import { armorBar, harmToCharacter, takeDamage } from '@/rules/daggerheart/harm/harm';
import { useGameState } from '@/stores/sheets';
import { Chip } from '@/widgets/buttons/Chip';
import { asChip, bind, type Bound } from '@/widgets/forms/bind';
import { DamageForm, type TypedBlow } from './DamageForm';
import { FeatureChips } from './FeatureChips';

function ArmorOptions({ pc, blow }: { pc: Character; blow: Bound<TypedBlow> }) {
  const field = bind(blow);
  const { offered } = harmToCharacter(useGameState(), pc, {
    ...blow.value,
    amount: blow.value.amount ?? 0,
  });
  const bar = armorBar(pc, blow.value);
  return (
    <>
      <Chip
        on={blow.value.useArmor && bar === null}
        onChange={field('useArmor').onChange}
        disabled={bar !== null}
        detail={`${roomOn(armorOf(pc))} left`}
      >
        Use armor
      </Chip>
      <Chip {...asChip(field('direct'))}>Direct</Chip>
      <FeatureChips offers={offered} {...field('features')} />
    </>
  );
}

interface TakeDamageProps {
  pc: Character;

  onDone?: () => void;
}

export function TakeDamage({ pc, onDone }: TakeDamageProps) {
  const gameState = useGameState();
  return (
    <DamageForm
      preview={(blow) => harmToCharacter(gameState, pc, blow)}
      apply={(blow) => takeDamage(pc.id, blow)}
      onDone={onDone}
      options={(blow) => <ArmorOptions pc={pc} blow={blow} />}
    />
  );
}
