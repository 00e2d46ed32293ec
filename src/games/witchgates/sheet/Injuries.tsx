import { ActCounter } from '@/games/shared/acting';
import { AddByName } from '@/games/shared/AddByName';
import { AddPanel } from '@/games/shared/AddPanel';
import { MAX_PENALTY, type Character } from '@/rules/witchgates/character/character';
import { addInjury, adjustInjury } from '@/rules/witchgates/character/harm';
import { useBound } from '@/widgets/forms/bind';
import { Stepper } from '@/widgets/forms/Stepper';
import { ListRow } from '@/widgets/layout/ListRow';

export function Injuries({ pc }: { pc: Character }) {
  const penalty = useBound(1);
  return (
    <AddPanel
      title="Injuries"
      noun="injury"
      empty={pc.injuries.length === 0 && 'None. An injury cuts dice from related checks.'}
      form={(close) => (
        <AddByName
          label="Injury"
          noun="injury"
          autoFocus
          add={(name) => addInjury(pc.id, name, penalty.value)}
          onAdded={close}
        >
          <Stepper label="Cut" min={1} max={MAX_PENALTY} className="flex-1" {...penalty} />
        </AddByName>
      )}
    >
      {pc.injuries.map(({ id, name, penalty: { value } }) => (
        <ListRow key={id} name={name} detail="Cut on related checks">
          <ActCounter
            value={value}
            down={`Ease ${name}`}
            up={`Worsen ${name}`}
            adjust={(by) => adjustInjury(pc.id, id, by)}
          />
        </ListRow>
      ))}
    </AddPanel>
  );
}
