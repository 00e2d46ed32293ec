import { Act, ActForm } from '@/games/shared/acting';
import type { Creature } from '@/rules/obscured/creature';
import { damageTaken, heal, takeDamage } from '@/rules/obscured/harm';
import { DAMAGE_TYPES, type DamageType } from '@/rules/obscured/terms';
import { Preview } from '@/widgets/display/text';
import { useBound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { OptionalNumberField } from '@/widgets/forms/ParsedField';

interface DamageFormProps {
  creature: Creature;

  onDone: () => void;
}

export function DamageForm({ creature, onDone }: DamageFormProps) {
  const typed = useBound<number | null>(null);
  const type = useBound<DamageType | null>(null);
  const dealt = typed.value ?? 0;
  const { amount, note } = damageTaken(creature, dealt, type.value ?? '');
  return (
    <>
      <ActForm
        action={takeDamage(creature.id, dealt, type.value)}
        submit="Apply damage"
        onDone={onDone}
      >
        <div className="grid grid-cols-2 gap-2">
          <OptionalNumberField label="Damage" autoFocus min={0} max={9999} {...typed} />
          <Select label="Type" options={[null, ...DAMAGE_TYPES]} {...type} />
        </div>
        {dealt > 0 && (
          <Preview note={note}>
            −{amount} HP, leaving {Math.max(0, creature.hp.value - amount)}
          </Preview>
        )}
      </ActForm>
      <Act look="quiet" className="w-full" action={heal(creature.id, dealt)} onDone={onDone}>
        Heal that much instead
      </Act>
    </>
  );
}
