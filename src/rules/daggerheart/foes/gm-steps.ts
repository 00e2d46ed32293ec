import { tell, type Intent, type SheetState } from '@/rules/core/action/action';
import { requireRoomFor } from '@/rules/core/action/saving';
import { toSheetId } from '@/rules/core/ids';
import { times } from '@/rules/core/numbers';
import type { Named } from '@/rules/core/sheet/schema';
import { roomOn } from '@/rules/core/sheet/sheet';
import { worded } from '@/rules/core/sheet/tracks';
import { numbering } from '@/rules/core/words';
import type { GmStep, Step, StepOf } from '../abilities/ability';
import { countdownOf, dropCountdown } from '../gm/countdown-notes';
import { hasFired, startCountdown, tick } from '../gm/countdowns';
import { freeSpotlights } from '../gm/spotlight';
import { requireTable, type Table } from '../gm/table';
import { adversaries, foes, isDefeated, type Adversary } from './adversary';
import { builtInAdversary } from './built-in-foes';

// The steps that only an adversary or an environment takes.

export const isGmStep = (step: Step): step is Step & GmStep =>
  step.does === 'summon' ||
  step.does === 'countdown' ||
  step.does === 'tick' ||
  step.does === 'spotlight';

/** A step can be taken inside an answer, which draws no new ids, so they come from a count on its user. */
function bringing(user: Adversary, count: number) {
  return {
    ids: times(count, (at) => toSheetId(`${user.id}~${user.brought.value + at}`)),
    counted: adversaries.on(user).add('brought', count),
  };
}

function summon(
  gameState: SheetState,
  table: Table,
  user: Adversary,
  step: StepOf<'summon'>,
  count: number,
): Intent[] {
  const values = builtInAdversary(step.name);
  if (!values) return [tell('the GM', `add ${count} × ${step.name}`)];

  const present = foes.at(gameState, table.id).map(({ name }) => name);
  requireRoomFor(present.length + count);
  const { ids, counted } = bringing(user, count);
  const nameFor = numbering(present);
  const arrivals = ids.map((id) => {
    const name = nameFor(values.name);
    const { isHidden, damageBonus } = user;
    return worded(
      adversaries.create({ id, log: user.log }, { ...values, name, isHidden, damageBonus }),
      `${name} enters`,
    );
  });
  return [
    counted,
    ...arrivals,
    ...(step.isSpotlit ? freeSpotlights(table, count) : []),
    // It stays in the list, out of the fight, so that what it did can still be answered or changed.
    ...(step.isReplacing && !isDefeated(user)
      ? [worded(adversaries.on(user).add('hp', roomOn(user.hp)), 'gives way')]
      : []),
  ];
}

/** It takes the place of one that the same feature started before. */
function countdown(
  gameState: SheetState,
  table: Table,
  user: Adversary,
  feature: Named,
  step: StepOf<'countdown'>,
  value: number,
): Intent[] {
  const { kind, loop, on, isPaused: paused } = step;
  const earlier = countdownOf(gameState, table, user.id, feature);
  const { ids, counted } = bringing(user, 1);
  const given = {
    name: feature.name,
    kind,
    loop,
    on,
    paused,
    isSecret: true,
    isOfScene: kind !== 'long-term',
    owner: user.id,
  };
  return [
    counted,
    ...(earlier ? dropCountdown(gameState, table, earlier) : []),
    ...ids.flatMap((id) => startCountdown(table, { ...given, id }, value)),
  ];
}

export function takeGmStep(
  gameState: SheetState,
  user: Adversary,
  feature: Named,
  step: GmStep,
  amount: number,
): Intent[] {
  const table = requireTable(gameState, user);
  if (amount === 0) return [];
  switch (step.does) {
    case 'summon':
      return summon(gameState, table, user, step, amount);
    case 'countdown':
      return countdown(gameState, table, user, feature, step, amount);
    case 'tick': {
      const running = countdownOf(gameState, table, user.id, feature);
      return running && !hasFired(running) ? tick(table, running, -amount) : [];
    }
    case 'spotlight': {
      const count = Math.min(amount, step.isOwn ? 1 : foes.at(gameState, table.id).length);
      const again = step.isOwn &&
        user.spotlit && { ...user.spotlit, count: user.spotlit.count - 1 };
      return [
        ...freeSpotlights(table, count, step.isHalved),
        ...(again ? [adversaries.on(user).set('spotlit', again)] : []),
      ];
    }
  }
}
