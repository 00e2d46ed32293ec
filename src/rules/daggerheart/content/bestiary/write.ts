import { capitalise } from '@/rules/core/words';
import type { Ability, Step, StepOf, Targeting, Trigger } from '../../abilities/ability';
import type { Amount } from '../../abilities/amount';
import type { Modifier, Tag } from '../../abilities/modifier';
import {
  action,
  auto,
  damage,
  end,
  foe,
  gain,
  grant,
  lose,
  mark,
  mod,
  offer,
  party,
  them,
  weaponDamage,
  when,
} from '../../abilities/write';
import { rangeName, type DamageKind, type DamageType, type Trait } from '../../character/traits';
import type { BuiltInFoeFeature } from './stat-block';

// The words that adversaries and environments are written in, besides those of the cards. docs/abilities.md explains them.

type Part = Ability | Modifier | string;

const isAbility = (part: Part): part is Ability => typeof part !== 'string' && !('does' in part);

const ofKind =
  (kind: BuiltInFoeFeature['kind']) =>
  (name: string, ...parts: Part[]): BuiltInFoeFeature => ({
    name,
    kind,
    abilities: parts.filter(isAbility),
    passives: parts.filter((part) => typeof part !== 'string' && 'does' in part),
    reminder: parts.filter((part) => typeof part === 'string').join(' ') || undefined,
  });

/** Each takes abilities, passive modifiers and reminders, in any order. */
export const passive = ofKind('passive');
export const act = ofKind('action');
export const react = ofKind('reaction');

/** A feature that leaves a figure to the GM. */
export const leftToGm = (feature: BuiltInFoeFeature, byHand: string) => ({ ...feature, byHand });

/** A feature that it has only while it holds the grant of that name. */
export const needing = (needs: string, feature: BuiltInFoeFeature) => ({ ...feature, needs });

export const pcs = foe;

/** An action with an attack roll. Its steps follow a hit. */
export const attack = (rest: Omit<Ability, 'when' | 'on' | 'roll'>): Ability =>
  action({ target: pcs(), ...rest, roll: ATTACK });

export const ATTACK: Ability['roll'] = { trait: 'weapon' };

export const standard: Step = weaponDamage();

export const due = (trigger: Trigger, on: Tag[], rest: Omit<Ability, 'when' | 'on'>): Ability =>
  offer(trigger, on, { ...rest, isDue: true });

const counted = (amount: number | Amount): Amount =>
  typeof amount === 'number' ? { amount } : amount;

type Extras<Kind extends Step['does']> = Partial<Omit<StepOf<Kind>, 'does' | 'amount' | 'name'>>;

export const summon = (
  name: string,
  amount: number | Amount = 1,
  rest: Extras<'summon'> = {},
): Step => ({ does: 'summon', name, amount: counted(amount), ...rest });

export const countdown = (start: number | Amount, rest: Extras<'countdown'> = {}): Step => ({
  does: 'countdown',
  amount: counted(start),
  kind: 'standard',
  ...rest,
});

export const tickDown = (by: number | Amount = 1): Step => ({ does: 'tick', amount: counted(by) });

export const spotlight = (allies: number | Amount, rest: Extras<'spotlight'> = {}): Step => ({
  does: 'spotlight',
  amount: counted(allies),
  ...rest,
});

export const again = spotlight(1, { isOwn: true });

/** A reaction roll against its user's Difficulty, unless it has one of its own. */
export const resist = (
  traits: Trait | [Trait, Trait],
  failure: Step[],
  success: Step[] = [],
  difficulty: number | null = null,
): Step => {
  const [trait, orTrait] = [traits].flat();
  return { does: 'reaction', trait, ...(orTrait && { orTrait }), difficulty, failure, success };
};

/** An Armor Slot for nothing, or else an HP. */
export const shredArmor = (...orElse: Step[]): Step =>
  them(when(['no-armor-left'], [mark('hp'), ...orElse], [mark('armor')]));

/** An ability for a grant, with which its holder ends it. With no Difficulty, the GM calls the roll. */
export const breakFree = (traits: Trait[], difficulty?: number): Ability[] =>
  traits.map((trait) =>
    action({
      name: traits.length > 1 ? `Break free with ${capitalise(trait)}` : 'Break free',
      roll: { trait, difficulty },
      steps: [end()],
    }),
  );

/** Conditions on the target, until it breaks free. */
export const held = (
  name: string,
  conditions: string[],
  traits: Trait[],
  difficulty?: number,
): Step => them(grant(name, 'scene', { conditions, abilities: breakFree(traits, difficulty) }));

/** Conditions on the target, until it next rolls with Hope. */
export const untilHope = (name: string, conditions: string[]): Step =>
  them(
    grant(name, 'scene', {
      conditions,
      abilities: [auto('rolled', ['with-hope'], { steps: [end()] })],
    }),
  );

/** A state that the GM turns on with a tap, and off from the foe's row, such as flying. */
export const stance = (name: string, ...passives: Modifier[]): Ability =>
  action({ name, steps: [grant(name, 'ended', { passives })] });

export const ONCE_A_SCENE: Ability['limit'] = { per: 'scene' };

/** Starts its feature's countdown, at the first such moment only. */
export const startsAt = (trigger: Trigger, step: Step, on: Tag[] = []): Ability =>
  auto(trigger, on, { limit: ONCE_A_SCENE, steps: [step] });

// Features that many share.

export const minion = (each: number): BuiltInFoeFeature => ({
  ...passive(
    `Minion (${each})`,
    `Any damage defeats it, and every ${each} fells one more in range.`,
  ),
  figures: { minion: each },
});

export const horde = (thinned: string): BuiltInFoeFeature => ({
  ...passive(`Horde (${thinned})`, `From half its HP, its standard attack deals ${thinned}.`),
  figures: { horde: thinned },
});

export const relentless = (times: number): BuiltInFoeFeature => ({
  ...passive(`Relentless (${times})`, `Up to ${times} spotlights in a GM turn.`),
  figures: { relentless: times },
});

export const onHit = (...steps: Step[]) => auto('rolled', ['attack', 'success'], { steps });

export const momentum = () => react('Momentum', onHit(gain('fear')));

export const terrifying = (range: Targeting['range'] = 'close') =>
  passive(
    'Terrifying',
    onHit(party(lose('hope')), gain('fear')),
    `Give the Hope back to anyone beyond ${rangeName(range)} range.`,
  );

export const rampUp = () =>
  passive('Ramp Up', mod('spotlight-cost'), 'Its standard attack can take in everyone in range.');

export const slow = () => passive('Slow', mod('slow'));

export const resistant = (kind: DamageKind) => mod('resist', 1, { on: [kind] });

export const groupAttack = (each: number | Amount, type: DamageType) =>
  act(
    'Group Attack',
    attack({
      cost: { fear: 1 },
      spend: { of: 'group' },
      target: pcs('close'),
      steps: [damage({ ...counted(each), per: 'spent' }, type)],
    }),
  );
