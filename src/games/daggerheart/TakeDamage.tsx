import type { ThreadId } from '@/rules/core/entry';
import { roomOn } from '@/rules/core/sheet';
import type { Character } from '@/rules/daggerheart/character';
import { wornArmor } from '@/rules/daggerheart/derived';
import { armorBar, harmToCharacter, takeDamage } from '@/rules/daggerheart/harm';
import { useSheets } from '@/stores/sheets';
import { asChip, bind, type Bound } from '@/widgets/bind';
import { Chip } from '@/widgets/Chip';
import { DamageForm, type TypedBlow } from './DamageForm';

function ArmorOptions({ pc, blow }: { pc: Character; blow: Bound<TypedBlow> }) {
  const field = bind(blow);
  const armor = wornArmor(pc);
  const bar = armorBar(pc, blow.value);
  return (
    <>
      <Chip
        on={blow.value.useArmor && bar === null}
        onChange={field('useArmor').onChange}
        disabled={bar !== null}
        detail={armor ? `${roomOn(armor.slots)} left` : 'none worn'}
      >
        Use armor
      </Chip>
      <Chip {...asChip(field('direct'))}>Direct</Chip>
    </>
  );
}

interface TakeDamageProps {
  pc: Character;
  known?: Partial<TypedBlow>;
  /** The damage roll that it comes from. */
  from?: ThreadId;
  onDone?: () => void;
}

export function TakeDamage({ pc, known, from, onDone }: TakeDamageProps) {
  const scene = useSheets();
  return (
    <DamageForm
      known={known}
      preview={(blow) => harmToCharacter(scene, pc, blow)}
      apply={(blow) => takeDamage(pc.id, blow, from)}
      onDone={onDone}
      options={(blow) => <ArmorOptions pc={pc} blow={blow} />}
    />
  );
}
