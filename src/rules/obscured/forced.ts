import * as v from 'valibot';
import { defineMove, defineRollMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import {
  hasHit,
  hitsOf,
  isWaiting,
  refuseIfWaiting,
  targetSchema,
  type Target,
} from '@/rules/core/attempt/attempt';
import { sameData } from '@/rules/core/collections';
import { NO_FORMULA, type Formula } from '@/rules/core/dice/notation';
import type { SheetId } from '@/rules/core/ids';
import { defineRoll } from '@/rules/core/roll/roll';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { capitalise } from '@/rules/core/words';
import { costsOfUsing } from './actions';
import { attempts, damageRolls } from './attempts';
import { blowOf } from './check';
import { creatureOf, type Attack, type Creature } from './creature';
import { coreThreshold } from './numbers';
import { setupOf, strikeOf, strikeSchema, type Setup } from './plan';
import { ATTRIBUTES } from './terms';

// OB-25: an ability that has its targets check against the Core Threshold, and harms those who fail.

export function resistingSetup(creature: Creature, attack: Attack): Setup {
  const attribute = attack.forces ?? refuse(`${attack.name} calls for an attack roll.`);
  return setupOf({ kind: 'reactive', attribute, threshold: coreThreshold(creature).value });
}

const stateSchema = v.object({
  attribute: v.picklist(ATTRIBUTES),
  threshold: v.number(),
  strike: strikeSchema,
  targets: v.array(targetSchema),
});

/** It throws no dice of its own. */
export const forcedChecks = defineRoll({
  id: 'forced',
  state: stateSchema,
  read: ({ state }) => ({
    verdict: `${capitalise(state.attribute)} against CT ${state.threshold}`,
  }),
  attempt: ({ state: { targets, attribute, threshold, strike } }) =>
    attempts.on(targets, { type: 'forced', attribute, threshold, inflicts: strike.inflicts }),
});

export const forceCheck = defineMove(
  'force-check',
  (id: SheetId, attackId: string, targets: Target[] = []) => ({
    actor: id,
    run: (context) => {
      const creature = creatureOf(context, id);
      const attack = itemIn(creature.attacks, attackId, 'ability');
      const { attribute } = resistingSetup(creature, attack);
      return forcedChecks.begin(context, {
        actor: id,
        title: attack.name,
        costs: costsOfUsing(context, creature, attack),
        state: {
          attribute,
          threshold: coreThreshold(creature).value,
          strike: strikeOf(creature, attack),
          targets,
        },
      });
    },
  }),
);

/** With no target named, the damage is for whoever says that they failed. */
export function forcedDamage(record: RollRecord): Formula | null {
  const { damage } = forcedChecks.parse(record).state.strike;
  return isWaiting(record) || hasHit(record) === false || sameData(damage, NO_FORMULA)
    ? null
    : damage;
}

export const rollForcedDamage = defineRollMove('roll-forced-damage', (forced) =>
  damageRolls.after(forced, (context) => {
    const roll = forcedChecks.get(context, forced.id);
    refuseIfWaiting(roll);
    if (hasHit(roll) === false) refuse('Nobody failed that check.');
    return {
      actor: roll.actor,
      title: `${roll.title} damage`,
      blow: blowOf(roll.state.strike, hitsOf(roll)),
    };
  }),
);
