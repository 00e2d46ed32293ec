import { memberOf } from '@/rules/core/collections';
import type { DamageType, Trait } from '../character/traits';
import {
  TRACKS,
  type Ability,
  type Duration,
  type Grant,
  type Step,
  type Targeting,
  type Trigger,
  type Whom,
} from './ability';
import { DIE_SIDES, type Amount, type DieSides, type Scale } from './amount';
import { modifierOf, type Modifier, type ModifierKind, type Tag } from './modifier';

// The words that built-in abilities are written in. docs/abilities.md explains them.

type Given = number | Amount;
const toAmount = (given: Given): Amount => (typeof given === 'number' ? { amount: given } : given);

/** "2d8+4", or "d8+2" times a scale. */
export function dice(
  notation: `${number | ''}d${DieSides}${'' | `+${number}`}`,
  per?: Scale,
): Amount {
  const [count, sides, plus] = notation.split(/[d+]/).map(Number);
  return {
    amount: count || 1,
    die: memberOf(DIE_SIDES, sides),
    ...(plus && { plus }),
    ...(per && { per }),
  };
}
export const per = (scale: Scale, amount = 1, min?: number): Amount => ({
  amount,
  per: scale,
  ...(min !== undefined && { min }),
});
export const byTier = (...amounts: [number, number, number, number]): Amount => ({
  byTier: amounts,
});
export const casters = (amount: Amount): Amount => ({ ...amount, isCasters: true });
export const highest = (amount: Amount): Amount => ({ ...amount, keepsHighest: true });

export const bestOf = (amount: Amount): Amount => ({ ...amount, dropsLowest: true });
export const counting = (amount: Amount, countsFrom: number): Amount => ({ ...amount, countsFrom });

export const mod = (does: ModifierKind, amount: Given = 1, rest: Partial<Modifier> = {}) =>
  modifierOf(does, { ...toAmount(amount), ...rest });

export const damage = (amount: Given, type: DamageType, isDirect?: true): Step => ({
  does: 'damage',
  amount: toAmount(amount),
  type,
  ...(isDirect && { isDirect }),
});
export const weaponDamage = (count: Given = per('proficiency')): Step => ({
  does: 'damage',
  amount: toAmount(count),
  isWeapon: true,
});
export const halfDamage: Step = { does: 'damage', amount: {}, share: 'half' };

const moving =
  <Kind extends keyof typeof TRACKS>(does: Kind) =>
  (track: (typeof TRACKS)[Kind][number], amount: Given = 1): Step => ({
    does,
    track,
    amount: toAmount(amount),
  });
export const mark = moving('mark');
export const clear = moving('clear');
export const gain = moving('gain');
export const lose = moving('lose');

export const condition = (name: string): Step => ({ does: 'condition', name });
export const lift = (name: string): Step => ({ does: 'lift', name });
export const tokens = (amount: Given): Step => ({ does: 'tokens', amount: toAmount(amount) });
export const tokensOn = (of: string, amount: Given): Step => ({
  does: 'tokens',
  amount: toAmount(amount),
  of,
});
export const setTokens = (amount: Given): Step => ({
  does: 'set-tokens',
  amount: toAmount(amount),
});
export const hold = (amount: Amount): Step => ({ does: 'hold', amount });
export const grant = (
  name: string,
  duration: Duration,
  rest: Omit<Grant, 'name' | 'duration'> = {},
): Step => ({ does: 'grant', grant: { name, duration, ...rest } });
export const end = (name?: string): Step => ({ does: 'end', ...(name && { name }) });
export const vault: Step = { does: 'vault' };
export const remind = (text: string): Step => ({ does: 'remind', text });
export const byHand = (text: string): Step => ({ does: 'remind', text, isByHand: true });

export const reaction = (
  difficulty: number | null,
  failure: Step[],
  success: Step[] = [],
): Step => ({ does: 'reaction', difficulty, failure, success });
export const traitReaction = (
  trait: Trait,
  difficulty: number,
  failure: Step[],
  success: Step[] = [],
): Step => ({ does: 'reaction', trait, difficulty, failure, success });
export const chance = (
  amount: Amount,
  atLeast: number,
  success: Step[],
  failure: Step[] = [],
): Step => ({ does: 'chance', amount, atLeast, success, failure });
export const when = (on: Tag[], success: Step[], failure: Step[] = []): Step => ({
  does: 'if',
  on,
  success,
  failure,
});

const aimed =
  (to: Whom) =>
  (step: Step): Step => ({ ...step, to });
export const them = aimed('target');
export const allies = aimed('allies');
export const party = aimed('party');

const aiming =
  (who: Targeting['who']) =>
  (range?: Targeting['range'], most = 1): Targeting => ({ who, most, ...(range && { range }) });
export const foe = aiming('foe');
export const ally = aiming('ally');
/** An ally, or the user. */
export const friend = aiming('friend');
export const anyone = aiming('any');

export const spellcast = (difficulty?: number): Ability['roll'] => ({
  trait: 'spellcast',
  ...(difficulty && { difficulty }),
});

type Rest = Omit<Ability, 'when' | 'on'>;
export const action = (rest: Rest): Ability => ({ when: 'use', ...rest });
export const offer = (trigger: Trigger, on: Tag[], rest: Rest): Ability => ({
  when: trigger,
  on,
  ...rest,
});
export const auto = (trigger: Trigger, on: Tag[], rest: Rest): Ability => ({
  when: trigger,
  on,
  isAutomatic: true,
  ...rest,
});

/** A die for each of the party, to spend once: on a roll, on damage, or to clear Stress. */
export function sharedDie(name: string, amount: Amount): Step {
  const die = casters(amount);
  return party(
    grant(name, 'session', {
      abilities: [
        offer('roll', [], { modifiers: [mod('bonus', die)], steps: [end()] }),
        offer('damage', [], { modifiers: [mod('damage', die)], steps: [end()] }),
        action({ steps: [clear('stress', die), end()] }),
      ],
    }),
  );
}
