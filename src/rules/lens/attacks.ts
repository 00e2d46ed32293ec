import type { SheetState } from '@/rules/core/action/action';
import { defineMove, defineRollMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { hitsOf, refuseIfWaiting, targetOf, type Target } from '@/rules/core/attempt/attempt';
import { declare } from '@/rules/core/attempt/making';
import { NO_FORMULA, type Formula } from '@/rules/core/dice/notation';
import type { SheetId, ThreadId } from '@/rules/core/ids';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { requireEnough } from '@/rules/core/sheet/tracks';
import { isInCombat } from '@/rules/core/table/combat';
import { attempts, damageRolls } from './attempts';
import { challenges, hasSucceeded, successesIn } from './challenge';
import { characters, qualityTerm } from './character';
import { ableFoe, foeSheets } from './foe';

/** LN-26: the weapon's dice and Strength. A Triumph can take the maximum (LN-7). */
export const rollDamage = defineRollMove('roll-damage', (attack, isMaximum: boolean = false) =>
  damageRolls.after(attack, (context) => {
    const roll = challenges.get(context, attack.id);
    const { gear, foe } = roll.state.setup;
    const pc = characters.get(context, roll.actor);
    const weapon = pc.gear.find(({ id }) => id === gear);
    refuseIfWaiting(roll);
    if (!hasSucceeded(roll)) refuse('That attack did not hit.');
    if (isMaximum && successesIn(roll) !== 3) refuse('Only a Triumph takes the maximum.');
    const formula = weapon?.damage ?? NO_FORMULA;
    const blow = {
      formula,
      bonuses: [qualityTerm(pc, 'strength')],
      targets: hitsOf(roll),
      victim: foe,
    };
    return { actor: pc.id, title: `${weapon?.name ?? 'Unarmed'} damage`, blow, isMaximum };
  }),
);

const damageTaken = (gameState: SheetState, id: SheetId, formula: Formula) => ({
  actor: id,
  title: 'Damage taken',
  blow: { formula, targets: [targetOf(characters.get(gameState, id))] },
});

/** LN-26: what gets through a failed defence. */
export const sufferDamage = defineRollMove('suffer-damage', (defence) =>
  damageRolls.after(defence, (context) => {
    const roll = challenges.get(context, defence.id);
    const formula = roll.state.setup.incoming ?? refuse('The attack’s damage dice are not known.');
    if (hasSucceeded(roll)) refuse('That attack was fended off.');
    return damageTaken(context, roll.actor, formula);
  }),
);

/** For a foe's attack that meets no defence. `attack` is null for one that was told aloud. */
export const takeHit = defineMove(
  'take-hit',
  (id: SheetId, formula: Formula, attack: ThreadId | null) => ({
    actor: id,
    run: (context) =>
      damageRolls.deal(context, damageTaken(context, id, formula), attack ? [attack] : undefined),
  }),
);

/** The foe pays its Momentum, and each target defends. */
export const foeAttacks = defineMove(
  'foe-threatens',
  (id: SheetId, attackId: string, targets: Target[]) => ({
    actor: id,
    run: (context) => {
      const foe = ableFoe(context, id);
      const { name, rating, damage } = itemIn(foe.attacks, attackId, 'attack');
      const isCounted = isInCombat(context, id);
      if (isCounted) requireEnough(name, 1, 'Momentum', foe.name, foe.momentum.value);
      const costs = isCounted ? [foeSheets.on(foe).pay('momentum', -1)] : [];
      return declare(
        context,
        id,
        name,
        attempts.on(targets, { type: 'threat', rating, damage }),
        costs,
      );
    },
  }),
);

/** Damage alone, such as for a guest whose defence has failed. */
export const rollFoeDamage = defineMove(
  'roll-foe-damage',
  (id: SheetId, attackId: string, targets: Target[] = []) => ({
    actor: id,
    run: (context) => {
      const { name, damage } = itemIn(ableFoe(context, id).attacks, attackId, 'attack');
      return damageRolls.deal(context, {
        actor: id,
        title: `${name} damage`,
        blow: { formula: damage, targets },
      });
    },
  }),
);
