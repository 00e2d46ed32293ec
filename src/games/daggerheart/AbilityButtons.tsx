import { Dices, Play, WandSparkles } from 'lucide-react';
import { useState } from 'react';
import { ActForm } from '@/games/shared/acting';
import { dotted } from '@/rules/core/words';
import { mainDamageIn, type Trigger } from '@/rules/daggerheart/abilities/ability';
import type { Scope } from '@/rules/daggerheart/abilities/amount';
import { hasChoices, NO_CHOICES } from '@/rules/daggerheart/abilities/casting';
import { usablesOf, type InPlay, type Usable } from '@/rules/daggerheart/abilities/in-play';
import { invokeFeature } from '@/rules/daggerheart/abilities/use-feature';
import type { Character } from '@/rules/daggerheart/character/character';
import { useDispatch } from '@/stores/dispatch';
import { RowButton } from '@/widgets/buttons/Tile';
import { useBound } from '@/widgets/forms/bind';
import { Dialog } from '@/widgets/layout/Dialog';
import { describeRoll } from './ability-wording';
import { ChoiceFields } from './ChoiceFields';
import { useOpenBuilder, useRollDraft } from './roll/draft';
import { formatCosts } from './wording';

interface AbilityProps {
  pc: Character;
  usable: Usable;
  /** Of the roll or the blow that it follows. */
  scope?: Scope;
}

function ChoiceForm({ pc, usable, scope, onDone }: AbilityProps & { onDone: () => void }) {
  const choices = useBound(NO_CHOICES);
  return (
    <ActForm
      action={invokeFeature(pc.id, usable.key, choices.value, scope)}
      submit={`Use ${usable.name}`}
      onDone={onDone}
    >
      <ChoiceFields pc={pc} usable={usable} {...choices} />
    </ActForm>
  );
}

/** It opens the roll builder, asks for its choices, or is used at once. */
export function AbilityButton({ facts, ...props }: AbilityProps & { facts?: string }) {
  const { pc, usable, scope } = props;
  const {
    key,
    name,
    index,
    feature,
    ability: { roll, steps = [] },
  } = usable;
  const dispatch = useDispatch();
  const open = useOpenBuilder(pc);
  const { showResult } = useRollDraft(pc.id);
  const [isChoosing, setChoosing] = useState(false);

  function finish() {
    setChoosing(false);
    if (mainDamageIn(steps)) showResult();
  }
  async function start() {
    if (roll) open.with({ type: 'feature', id: feature.id, call: index }, roll.difficulty);
    else if (hasChoices(usable)) setChoosing(true);
    else if (await dispatch(invokeFeature(pc.id, key, NO_CHOICES, scope))) finish();
  }
  return (
    <>
      <RowButton
        icon={feature.isSpell ? WandSparkles : roll ? Dices : Play}
        name={name === feature.name ? name : `${feature.name}: ${name}`}
        detail={dotted(roll && describeRoll(roll), formatCosts(usable), facts)}
        onClick={start}
      />
      {isChoosing && (
        <Dialog title={name} onClose={() => setChoosing(false)}>
          <ChoiceForm {...props} onDone={finish} />
        </Dialog>
      )}
    </>
  );
}

/** The moments of the others have a chip or a button of their own, where they come. */
const FROM_THE_SHEET: readonly Trigger[] = [
  'use',
  'missed',
  'struck',
  'dying',
  'ally-rolled',
  'ally-taking',
  'acts',
];

export const buttonsOf = (feature: InPlay) =>
  usablesOf(feature).filter(({ ability }) => FROM_THE_SHEET.includes(ability.when));

export function AbilityButtons({
  pc,
  feature,
  facts,
}: {
  pc: Character;
  feature: InPlay;
  facts?: string;
}) {
  return buttonsOf(feature).map((usable) => (
    <AbilityButton key={usable.key} pc={pc} usable={usable} facts={facts} />
  ));
}
