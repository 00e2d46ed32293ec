import { ActForm } from '@/games/shared/acting';
import type { Target } from '@/rules/core/attempt/attempt';
import type { Usable } from '@/rules/daggerheart/abilities/in-play';
import type { Prompting } from '@/rules/daggerheart/abilities/use-feature';
import { linesOf } from '@/rules/daggerheart/abilities/wording/abilities';
import type { Adversary } from '@/rules/daggerheart/foes/adversary';
import { firstChoices, invokeFoeAbility } from '@/rules/daggerheart/foes/foe-abilities';
import { useGameState } from '@/stores/sheets';
import { useBound } from '@/widgets/forms/bind';
import { ChoiceFields } from '../ChoiceFields';
import { Lines } from '../FeatureWords';
import { AdversaryAttack } from './AdversaryAttack';

interface FoeAbilityProps {
  foe: Adversary;
  usable: Usable;
  prompting?: Prompting;
  /** Those who are picked to begin with. */
  targets?: Target[];
  onDone: () => void;
}

function ChoiceForm({ foe, usable, prompting, targets = [], onDone }: FoeAbilityProps) {
  const choices = useBound({ ...firstChoices(useGameState(), foe, usable), targets });
  return (
    <ActForm
      action={invokeFoeAbility(foe.id, usable.key, choices.value, prompting)}
      submit={`Use ${usable.name}`}
      onDone={onDone}
    >
      <ChoiceFields user={foe} usable={usable} {...choices} />
    </ActForm>
  );
}

/** What an ability does, over its attack roll or its choices. */
export function FoeAbility(props: FoeAbilityProps) {
  const { foe, usable, prompting, targets = [] } = props;
  const { key, feature, ability } = usable;
  const start = { feature: key, prompting, targets: targets.map(({ id }) => id) };
  return (
    <>
      <Lines lines={linesOf({ ...feature, passives: [], abilities: [ability] }, 'gm')} />
      {ability.roll ? (
        <AdversaryAttack id={foe.id} start={start} onRolled={props.onDone} />
      ) : (
        <ChoiceForm {...props} />
      )}
    </>
  );
}

/** It needs no form, given these targets. */
export const isOneTapFor = (
  { ability: { roll, options, spend, target } }: Usable,
  targets: readonly Target[] = [],
) => !roll && !options && !spend && (!target || targets.length > 0);
