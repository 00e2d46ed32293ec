import { tell, type Intent, type SheetState } from '@/rules/core/action/action';
import { requireRoomFor } from '@/rules/core/action/saving';
import { toSheetId } from '@/rules/core/ids';
import { times } from '@/rules/core/numbers';
import type { Named } from '@/rules/core/sheet/schema';
import { roomOn } from '@/rules/core/sheet/sheet';
import { quietly, worded } from '@/rules/core/sheet/tracks';
import { numbering } from '@/rules/core/words';
import type { GmStep, Step, StepOf } from '../abilities/ability';
import { countdownOf, dropCountdown } from '../gm/countdown-notes';
import { hasFired, startCountdown, tick } from '../gm/countdowns';
import { freeSpotlights } from '../gm/spotlight';
import { requireTable, type Table } from '../gm/table';
import { adversaries, foes, type Adversary } from './adversary';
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
  const firstForm = step.isReplacing ? (user.firstForm ?? user.id) : null;
  const { add, set } = adversaries.on(user);
  const arrivals = ids.map((id) => {
    const name = nameFor(values.name);
    const { isHidden, damageBonus } = user;
    return worded(
      adversaries.create(
        { id, log: user.log },
        { ...values, name, isHidden, damageBonus, firstForm, isOwedSpotlight: !!step.isSpotlit },
      ),
      'enters',
    );
  });
  return [
    counted,
    ...arrivals,
    ...(step.isReplacing
      ? [quietly(add('hp', roomOn(user.hp))), set('hasGivenWay', true, 'gives way')]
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
      if (!step.isOwn)
        return freeSpotlights(
          table,
          Math.min(amount, foes.at(gameState, table.id).length),
          step.isHalved,
        );
      const { set } = adversaries.on(user);
      const { spotlit } = user;
      return [
        set('isOwedSpotlight', true, 'can take the spotlight again, for free'),
        ...(spotlit ? [set('spotlit', { ...spotlit, count: spotlit.count - 1 })] : []),
      ];
    }
  }
}
