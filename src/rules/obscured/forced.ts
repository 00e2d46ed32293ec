import { inTurn, type ActionContext } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { childrenOf } from '@/rules/core/roll/roll';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { newBatch } from '@/rules/core/table/turns';
import { capitalise } from '@/rules/core/words';
import { costsOfUsing } from './actions';
import { beginCheck, blowOf } from './check';
import { creatureOf, type Attack, type Creature } from './creature';
import { damageRolls } from './harm';
import { coreThreshold } from './numbers';
import { setupOf, strikeOf, type Setup } from './plan';

// OB-25: an ability that has its targets check against the Core Threshold, and harms those who fail.

export function resistingSetup(creature: Creature, attack: Attack): Setup {
  const attribute = attack.forces ?? refuse(`${attack.name} calls for an attack roll.`);
  return setupOf({ kind: 'reactive', attribute, threshold: coreThreshold(creature).value });
}

/** With no target on this device, it rolls only its damage, for whoever says that they failed. */
export const forceCheck = defineMove(
  'force-check',
  (id: SheetId, attackId: string, targets: readonly SheetId[] = []) => ({
    actor: id,
    run: (context) => {
      const creature = creatureOf(context, id);
      const attack = itemIn(creature.attacks, attackId, 'ability');
      const setup = resistingSetup(creature, attack);
      const call = `Targets check ${capitalise(setup.attribute)} against CT ${setup.threshold}`;
      const costs = costsOfUsing(context, creature, attack);
      const blow = blowOf(strikeOf(creature, attack, null));
      const isHarmless = attack.die === null && attack.flat === 0;
      if (targets.length === 0 && !isHarmless)
        return damageRolls.deal(context, {
          actor: id,
          title: attack.name,
          blow: { ...blow, notes: [call] },
          costs,
        });

      const parent = newBatch(context);
      const harm = (now: ActionContext) => {
        const failed = childrenOf(now, parent).filter(({ outcome }) => outcome === 'failure');
        if (isHarmless || failed.length === 0) return [];
        const [victim, ...others] = failed.map(({ actor }) => actor);
        return damageRolls.deal(now, {
          actor: id,
          title: attack.name,
          blow: { ...blow, victim, others },
          parent,
        });
      };
      return inTurn(
        context,
        () => [
          {
            type: 'feature',
            actor: id,
            thread: parent.thread,
            title: `${attack.name}: ${call}`,
            intents: costs,
          },
        ],
        ...targets.map((target) => (now: ActionContext) => beginCheck(now, target, setup, parent)),
        harm,
      );
    },
  }),
);
