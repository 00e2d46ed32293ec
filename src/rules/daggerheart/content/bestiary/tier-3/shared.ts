import type { Ability, Cost, Duration, Ending, Grant, Step } from '../../../abilities/ability';
import { ANY, type Amount } from '../../../abilities/amount';
import type { Tag } from '../../../abilities/modifier';
import {
  action,
  ally,
  auto,
  chance,
  dice,
  end,
  grant,
  mark,
  mod,
  offer,
  per,
  setTokens,
  them,
  when,
} from '../../../abilities/write';
import type { BuiltInFoeFeature } from '../stat-block';
import {
  act,
  attack,
  due,
  leftToGm,
  ONCE_A_SCENE,
  passive,
  pcs,
  react,
  shredArmor,
  standard,
  summon,
  tickDown,
} from '../write';

// Words that the adversaries and environments of tiers 3 and 4 share.

export const markEveryHp = mark('hp', ANY);

type Lasting = Omit<Grant, 'name' | 'duration'>;

/** A condition that has a name of its own, with any others that it brings. */
export const afflict = (
  name: string,
  duration: Duration,
  { conditions = [], ...rest }: Lasting = {},
): Step => them(grant(name, duration, { ...rest, conditions: [name, ...conditions] }));

export const vulnerable = (name: string, duration: Duration, ending?: Ending): Step =>
  them(grant(name, duration, { conditions: ['Vulnerable'], ...(ending && { ends: [ending] }) }));

export const untilHealed = (name: string) => vulnerable(name, 'ended', 'hp-cleared');

export const untilSpotlit = (name: string): Step =>
  them(
    grant(name, 'scene', {
      conditions: ['Vulnerable'],
      ends: ['action'],
      reminder: 'It ends as soon as you have the spotlight.',
    }),
  );

export const disadvantageOn = (...on: Tag[]) => mod('disadvantage', 1, { on });

export const stressToAct = auto('roll', ['action'], { steps: [mark('stress')] });

/** A d6 before each action roll, and a Stress unless it shows `safeFrom` or more. */
export const poisonRoll = (safeFrom: number) =>
  auto('roll', ['action'], { steps: [chance(dice('1d6'), safeFrom, [], [mark('stress')])] });

/** A button in a grant, which ends it. */
export const wayOut = (name: string, cost?: Cost, ...steps: Step[]): Ability =>
  action({ name, ...(cost && { cost }), steps: [...steps, end()] });

/** The same, for one that hurts the grant's holder. */
export const suffer = (name: string, ...steps: Step[]): Ability =>
  offer('acts', [], { name, steps: [...steps, end()] });

/** Each target settles it on their own sheet. */
export const dilemma = (name: string, ...abilities: Ability[]): Step =>
  them(grant(name, 'scene', { reminder: 'Choose one now.', abilities }));

export const LOSE_HOPE = wayOut('Lose a Hope', { hope: 1 });
export const MARK_ARMOR = wayOut('Mark an Armor Slot', { armor: 1 });
export const markStress = (amount: number | Amount = 1) =>
  wayOut('Mark Stress', undefined, mark('stress', amount));

/** The adversary's side of a hold. Grants that are `partOf` it end when it falls, or takes such a blow. */
export const grip = (
  name: string,
  brokenBy: 'major' | 'severe' | null,
  ...abilities: Ability[]
): Step =>
  grant(name, 'scene', {
    abilities: [
      ...abilities,
      ...(brokenBy ? [auto('taking', [brokenBy], { steps: [end()] })] : []),
      auto('dying', [], { steps: [end()] }),
    ],
  });

/** For a grip: what it does to its captives whenever it has the spotlight. */
export const squeeze = (name: string, step: Step) =>
  due('spotlit', [], { name, target: pcs(undefined, ANY), steps: [step] });

/** One throw for several steps, which each take it as `ROLLED`. */
export const withOneRoll = (amount: Amount, ...steps: Step[]) => [
  setTokens(amount),
  ...steps,
  setTokens(0),
];
export const ROLLED = per('tokens');

/** A feature that starts with tokens. */
export const stocked = (
  count: number,
  feature: BuiltInFoeFeature,
  most = count,
): BuiltInFoeFeature => ({
  ...feature,
  startingTokens: count,
  passives: [mod('holds-tokens', most), ...(feature.passives ?? [])],
});

export const WITH_TOKENS = { when: 'holding-tokens' } as const;

export const mount = (name: string) =>
  stocked(
    1,
    passive(
      name,
      mod('difficulty', 2, WITH_TOKENS),
      action({ cost: { stress: 1 }, steps: [setTokens(1)] }),
      auto('taking', ['severe'], { steps: [setTokens(0)] }),
      'The token is its mount, which a Stress calls back.',
    ),
  );

export const onArrival = (...steps: Step[]) => due('arrives', [], { limit: ONCE_A_SCENE, steps });

export const tickWhenSpotlit = auto('spotlit', [], { steps: [tickDown()] });

export const nextPhase = (name: string) => summon(name, 1, { isReplacing: true, isSpotlit: true });

export const crushesArmor = (name: string) =>
  passive(name, auto('damage', ['attack'], { steps: [shredArmor()] }));

/** Armor that was used on this blow costs a second slot, or else the HP that it saved. */
export const secondSlot = them(when(['armor-marked'], [shredArmor()]));

export const LONE_SLOT =
  'A lone Armor Slot is no use against it: clear one that was marked in vain.';

export const halfOrStress = (feature: BuiltInFoeFeature, stress = 1) =>
  leftToGm(feature, `Whoever passes may mark ${stress} Stress in place of the half damage.`);

export const twoAttacks = (name: string, each: Amount) =>
  act(
    name,
    attack({ cost: { stress: 1 }, steps: [standard] }),
    attack({ name: 'Second attack', steps: [standard] }),
    offer('damage', ['own'], { name: 'Both hit one target', modifiers: [mod('damage', each)] }),
    'Make both attacks first. Two hits on one target are one damage roll.',
  );

export const joinsIn = (name: string, cost: Cost, amount: Amount, range: string) =>
  react(
    name,
    action({
      cost,
      target: ally(),
      steps: [
        them(grant(name, 'scene', { ends: ['damage-dealt'], passives: [mod('damage', amount)] })),
      ],
    }),
    `Use it on an ally who is about to roll damage against someone in ${range} range.`,
  );

export const summonOneOf = (
  names: string[],
  amount: number | Amount,
  rest?: Parameters<typeof summon>[2],
) => names.map((name) => ({ name, steps: [summon(name, amount, rest)] }));

export const TIER_3_MINIONS = ['Elemental Spark', 'Treant Sapling'];
