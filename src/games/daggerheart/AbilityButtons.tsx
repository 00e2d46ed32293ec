import { Dices, Play, WandSparkles } from 'lucide-react';
import { useState } from 'react';
import { Act, ActForm } from '@/games/shared/acting';
import { dotted } from '@/rules/core/words';
import { mainDamageIn, type Trigger } from '@/rules/daggerheart/abilities/ability';
import { hasChoices, NO_CHOICES } from '@/rules/daggerheart/abilities/casting';
import { usablesOf, type Usable } from '@/rules/daggerheart/abilities/in-play';
import type { InPlay } from '@/rules/daggerheart/abilities/played';
import {
  invokeFeature,
  sufferForActing,
  type Prompting,
} from '@/rules/daggerheart/abilities/use-feature';
import { describeRoll } from '@/rules/daggerheart/abilities/wording/abilities';
import type { Character } from '@/rules/daggerheart/character/character';
import { useDispatch } from '@/stores/dispatch';
import { RowButton } from '@/widgets/buttons/Tile';
import { useBound } from '@/widgets/forms/bind';
import { Dialog } from '@/widgets/layout/Dialog';
import { ChoiceFields } from './ChoiceFields';
import { useOpenBuilder, useRollDraft } from './roll/draft';
import { formatCosts } from './wording';

interface AbilityProps {
  pc: Character;
  usable: Usable;
  prompting?: Prompting;
}

function ChoiceForm({ pc, usable, prompting, onDone }: AbilityProps & { onDone: () => void }) {
  const choices = useBound(NO_CHOICES);
  return (
    <ActForm
      action={invokeFeature(pc.id, usable.key, choices.value, prompting)}
      submit={`Use ${usable.name}`}
      onDone={onDone}
    >
      <ChoiceFields user={pc} usable={usable} {...choices} />
    </ActForm>
  );
}

/** It opens the roll builder, asks for its choices, or is used at once. */
export function AbilityButton({ facts, ...props }: AbilityProps & { facts?: string }) {
  const { pc, usable, prompting } = props;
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
    else if (await dispatch(invokeFeature(pc.id, key, NO_CHOICES, prompting))) finish();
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

/** The rest are offered at their moment. So are these reactions, but not if it was only heard across the table. */
const FROM_THE_SHEET: readonly Trigger[] = [
  'use',
  'missed',
  'struck',
  'ally-rolled',
  'ally-taking',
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
  const acting = usablesOf(feature).filter(({ ability }) => ability.when === 'acts');
  return (
    <>
      {buttonsOf(feature).map((usable) => (
        <AbilityButton key={usable.key} pc={pc} usable={usable} facts={facts} />
      ))}
      {acting.map(({ key, ability }) => (
        <Act key={key} action={sufferForActing(pc.id, key)}>
          {ability.name ?? `${pc.name} acts`}
        </Act>
      ))}
    </>
  );
}
