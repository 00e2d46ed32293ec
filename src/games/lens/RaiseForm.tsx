import { ActForm } from '@/games/shared/acting';
import { capitalise } from '@/rules/core/words';
import { describeRaise, raisePool, RAISES, type Raise } from '@/rules/lens/advancement';
import type { Character } from '@/rules/lens/character';
import { Preview } from '@/widgets/display/text';
import { useFields } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { NumberField } from '@/widgets/forms/ParsedField';

const OPTIONS = RAISES.map((id) => ({ id, label: id === 'luck' ? 'LUCK' : capitalise(id) }));

export function RaiseForm({ pc, onDone }: { pc: Character; onDone: () => void }) {
  const [{ raise, price }, field] = useFields<{ raise: Raise; price: number }>({
    raise: 'strength',
    price: 1,
  });
  return (
    <ActForm
      action={raisePool(pc.id, raise, price)}
      submit={`Spend ${price} of ${pc.experience.value} experience`}
      onDone={onDone}
    >
      <div className="grid grid-cols-2 gap-2">
        <Select label="Add a point to" options={OPTIONS} {...field('raise')} />
        <NumberField label="The Referee’s price" min={0} max={999} {...field('price')} />
      </div>
      <Preview>{describeRaise(pc, raise)}</Preview>
    </ActForm>
  );
}
