import type { Move } from '@/rules/core/action/move';
import type { Target } from '@/rules/core/attempt/attempt';
import { stillIn } from '@/rules/core/collections';
import { moveStep, offered, type StepState } from '@/rules/core/roll/next-step';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { formatPrice } from '../abilities/costs';
import { holderOf } from '../abilities/grants';
import { abilitiesAt, doesTo, type Usable } from '../abilities/in-play';
import { momentOf } from '../abilities/short-form';
import { sufferForActing, type Prompting } from '../abilities/use-feature';
import { characters, type Character } from '../character/character';
import { isCharacter } from '../character/conditions';
import { amountOf } from '../character/derived';
import { publicFoes } from '../foes/public-foes';
import {
  followDamage,
  hearMarks,
  needsMarks,
  occasionAfter,
  offersAfterDamage,
} from '../harm/after-damage';
import { damageRolls } from '../harm/damage-roll';
import { changeWithFeature, finishAbility, pendingCast, standsApart } from './after-roll';
import { changesOn, dualityRolls, occasionOf, type DualityRoll } from './duality-roll';
import { changesSide, describeChange, spreadOf } from './roll-options';
import type { ResultStep } from './step-forms';

// The next steps that a creature's abilities offer under a result.

const abilityStep = (usable: Usable, move: Move, label = usable.name): ResultStep =>
  moveStep(label, move, {
    cost: formatPrice(usable.ability.cost, usable.ability.pool),
    sign: changesSide(usable) ? 'reroll' : undefined,
    isRollersOwn: true,
  });

const apartStep = (pc: Character, usable: Usable, prompting: Prompting): ResultStep | false =>
  !usable.feature.answered.includes(prompting.event) && {
    kind: 'form',
    form: { type: 'ability', pc, usable, prompting },
    isRollersOwn: true,
  };

function changeStep(
  state: StepState,
  pc: Character,
  roll: DualityRoll,
  usable: Usable,
): ResultStep | false {
  const { foes } = roll.state.aim;
  const spread = spreadOf(usable);
  if (standsApart(usable))
    return apartStep(pc, usable, { event: roll.id, tags: occasionOf(roll).tags });
  if (!spread || foes.length === 0)
    return abilityStep(usable, changeWithFeature(roll, usable.key), describeChange(usable));

  const candidates = publicFoes
    .targetsAt(state, state.thread.host)
    .filter(({ id }) => !stillIn(foes, id));
  const move = (targets: Target[]) => changeWithFeature(roll, usable.key, targets);
  const form = { type: 'spread', usable, most: amountOf(pc, spread), candidates, move } as const;
  return candidates.length > 0 && { kind: 'form', form, isRollersOwn: true };
}

/** It would change damage, so it comes too late once that is rolled. */
const shapesDamage = (usable: Usable) =>
  !!spreadOf(usable) ||
  doesTo(usable, 'no-damage') ||
  (usable.ability.modifiers ?? []).some((each) => momentOf(each) === 'dealing');

export function featureSteps(
  state: StepState,
  record: RollRecord,
  roll: DualityRoll,
): ResultStep[] {
  const pc = characters.get(state, record.actor);
  const cast = pendingCast(state, roll);
  const keep = keepOf(record);
  // The GM's "failed" settles a roll, and only then can a feature that needs a failure be used.
  const isInTime = (usable: Usable) =>
    record.stage !== 'settled' || !changesSide(usable) || usable.ability.on?.includes('failed');
  const changes = changesOn(state, roll)
    .filter(
      (usable) => isInTime(usable) && (state.dependents.length === 0 || !shapesDamage(usable)),
    )
    .map((usable) => changeStep(state, pc, roll, usable));
  return offered(
    ...changes,
    cast &&
      !keep &&
      moveStep(`Go on with ${cast.name}`, finishAbility(record), {
        weight: 'main',
        isRollersOwn: true,
      }),
  );
}

export function dealtSteps(state: StepState, record: RollRecord): ResultStep[] {
  const holder = holderOf(state, record.actor);
  const roll = damageRolls.parse(record);
  const { answers = [] } = state.thread;
  if (!holder || roll.state.isWritten) return [];

  const { tags, scope, total } = occasionAfter(roll, answers);
  return offered(
    needsMarks(holder, roll, answers) && {
      kind: 'number',
      label: 'HP that it marked',
      isNeeded: false,
      isRollersOwn: true,
      move: (marked) => hearMarks(record, marked),
    },
    ...offersAfterDamage(state, holder, roll, answers).map((usable) =>
      standsApart(usable)
        ? isCharacter(holder) && apartStep(holder, usable, { event: roll.id, tags, scope, total })
        : abilityStep(usable, followDamage(record, usable.key)),
    ),
  );
}

/** What a creature suffers for having acted, such as On Fire. */
export function actingSteps(state: StepState, { actor }: RollRecord): ResultStep[] {
  const holder = holderOf(state, actor);
  return (holder ? abilitiesAt(holder, 'acts') : []).map((usable) =>
    moveStep(usable.name, sufferForActing(actor, usable.key), {
      weight: 'harmful',
      isRollersOwn: true,
    }),
  );
}

export const keepOf = (record: RollRecord) =>
  dualityRolls.is(record) && record.stage !== 'settled' ? dualityRolls.keep(record) : null;
