import { Dices, Play, WandSparkles } from 'lucide';
import { useState } from 'react';
import { Act, ActForm } from '@/games/shared/acting';
import { groupBy } from '@/rules/core/collections';
import { dotted } from '@/rules/core/words';
import { mainDamageIn } from '@/rules/daggerheart/abilities/ability';
import { hasChoices, NO_CHOICES, optionsOpen } from '@/rules/daggerheart/abilities/casting';
import { usablesOf, type Usable } from '@/rules/daggerheart/abilities/in-play';
import type { InPlay } from '@/rules/daggerheart/abilities/played';
import {
  invokeFeature,
  sufferForActing,
  type Prompting,
} from '@/rules/daggerheart/abilities/use-feature';
import { describeRoll, MOMENTS } from '@/rules/daggerheart/abilities/wording/abilities';
import type { Character } from '@/rules/daggerheart/character/character';
import { isReaction } from '@/rules/daggerheart/team/openings';
import { useDispatch } from '@/stores/dispatch';
import { RowButton } from '@/widgets/buttons/Tile';
import { useBound } from '@/widgets/forms/bind';
import { Dialog } from '@/widgets/layout/Dialog';
import { Disclosure } from '@/widgets/layout/Disclosure';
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
      submit={usable.name.startsWith('Choose') ? 'Choose it' : `Use ${usable.name}`}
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
        name={
          <>
            {name !== feature.name && <span className="feature-prefix">{`${feature.name}:`}</span>}{' '}
            {name}
          </>
        }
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

/** It has nothing to choose from yet, or no die to spend. */
const isIdle = (pc: Character, { feature, ability }: Usable) =>
  (ability.options && optionsOpen(pc, ability).length === 0) ??
  (ability.spend?.of === 'held' && feature.held.length === 0);

/** The rest are offered at their moment. */
export const buttonsOf = (pc: Character, feature: InPlay) =>
  usablesOf(feature).filter((usable) => usable.ability.when === 'use' && !isIdle(pc, usable));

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
      {buttonsOf(pc, feature).map((usable) => (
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

/** Reactions are offered when the app sees their moment. It cannot see what is only said across the table. */
export function HeardReactions({ pc, feature }: { pc: Character; feature: InPlay }) {
  const reactions = usablesOf(feature).filter(
    (usable) => isReaction(usable) && !usable.ability.isAutomatic && !isIdle(pc, usable),
  );
  const distinct = [...groupBy(reactions, ({ index }) => index).values()].flatMap((same) =>
    same.slice(0, 1),
  );
  if (distinct.length === 0) return null;
  return (
    <Disclosure
      summary={
        <span className="font-normal text-soft">React to what you hear: {feature.name}</span>
      }
    >
      {distinct.map((usable) => (
        <AbilityButton
          key={usable.key}
          pc={pc}
          usable={usable}
          facts={MOMENTS[usable.ability.when]}
        />
      ))}
    </Disclosure>
  );
}
