import type { Ability, AbilityOption, Duration, Grant, Step } from '../../../abilities/ability';
import { ANY, type Amount } from '../../../abilities/amount';
import type { Modifier, Tag } from '../../../abilities/modifier';
import {
  action,
  auto,
  chance,
  dice,
  end,
  grant,
  mark,
  mod,
  offer,
  party,
  per,
  remind,
  setTokens,
  them,
  tokens,
  when,
} from '../../../abilities/write';
import type { BuiltInFoeFeature } from '../stat-block';
import {
  attack,
  countdown,
  due,
  leftToGm,
  ONCE_A_SCENE,
  passive,
  pcs,
  resistant,
  standard,
  summon,
  tickDown,
} from '../write';

// Words that tiers 1 and 2 repeat.

type Rest = Omit<Ability, 'when' | 'on'>;
type Lasting = Omit<Grant, 'name' | 'duration'>;

export const ADVANTAGE = mod('advantage', 1, { on: ['attack'] });

export const TOKENS = mod('holds-tokens', ANY);

export const withTokens = (startingTokens: number, feature: BuiltInFoeFeature) => ({
  ...feature,
  startingTokens,
});

export const combining = (feature: BuiltInFoeFeature) =>
  leftToGm(feature, 'Add up the hits on one target, and deal them as one blow.');

/** A condition with a name of its own, on the target. */
export const afflict = (
  name: string,
  duration: Duration,
  { conditions = [], ...rest }: Lasting = {},
): Step => them(grant(name, duration, { conditions: [name, ...conditions], ...rest }));

/** A standard condition on the target, from the effect of that name. */
export const inflict = (
  name: string,
  standardCondition: 'Restrained' | 'Vulnerable',
  duration: Duration,
  rest: Lasting = {},
): Step => them(grant(name, duration, { conditions: [standardCondition], ...rest }));

export const knockedOver = () =>
  inflict('Knocked Over', 'Vulnerable', 'scene', { ends: ['action'] });

/** On itself. What is `partOf` it ends when it falls, or takes such a blow. */
export const sustain = (name: string, brokenBy?: Tag, ...abilities: Ability[]): Step =>
  grant(name, 'scene', {
    abilities: [
      ...(brokenBy ? [auto('taking', [brokenBy], { steps: [end()] })] : []),
      auto('dying', [], { steps: [end()] }),
      ...abilities,
    ],
  });

/** For an attack whose targets all have the condition or the grant of that name. */
export const against = (name: string, at: 'roll' | 'damage', modifier: Modifier): Ability =>
  auto(at, ['attack'], { against: name, modifiers: [modifier] });

/** The tag `melee` is the range of the weapon, and not where its wielder stands. */
export const ALSO_UP_CLOSE =
  'Use it too when an attack with a longer reach is made from Melee range.';

export const DEATH_MOVE_NOTE =
  'Every HP is marked only to bring on the death move. Clear any that you rule a survivor keeps.';

/** Only the GM knows which rolls are for the task, so each success is offered. */
export const advances = (name: string, step: Step = tickDown()) =>
  offer('pc-rolled', ['action', 'success'], { name, steps: [step] });

/** DH-33 */
export const PROGRESS = when(
  ['critical'],
  [tickDown(3)],
  [when(['with-hope'], [tickDown(2)], [tickDown()])],
);

export const task = (size: number) => countdown(size, { kind: 'progress', isPaused: true });

export const STRESS_TO_ACT = auto('roll', ['action'], { steps: [mark('stress')] });

export const POISON_TO_ACT = auto('roll', ['action'], {
  steps: [chance(dice('1d6'), 5, [], [mark('stress')])],
});

/** The target settles it on their own sheet. */
export const theirChoice = (name: string, options: Record<string, Step[]>): Step =>
  them(
    grant(name, 'scene', {
      abilities: [
        action({
          options: Object.entries(options).map(([each, steps]) => ({
            name: each,
            steps: [...steps, end()],
          })),
        }),
      ],
    }),
  );

/** A die whose face stays on the feature, for the GM to read. */
export const rollAndShow = (die: Amount) => setTokens(die);

/** The GM keeps a token on it for each creature that counts. */
export const difficultyForEach = () => [
  TOKENS,
  mod('difficulty', per('tokens')),
  action({ steps: [tokens(1)] }),
  action({ name: 'One fewer', cost: { tokens: 1 } }),
];

export const flees = grant('Fleeing', 'scene', { reminder: 'It leaves the scene.' });

/** Like any hiding, it ends with an attack. */
export const hides = (name: string, rest: Lasting = {}) =>
  grant(name, 'scene', { conditions: ['Hidden'], ends: ['attack'], ...rest });

export const onArrival = (...steps: Step[]) => due('arrives', [], { limit: ONCE_A_SCENE, steps });

export const neverRestrained = (name: string) =>
  onArrival(grant(name, 'ended', { passives: [mod('unhindered', 1, { names: ['Restrained'] })] }));

export const vulnerableNearby = (name: string) =>
  action({
    target: pcs('very-close', ANY),
    steps: [inflict(name, 'Vulnerable', 'scene', { reminder: 'It ends beyond Very Close range.' })],
  });

export const insteadOfStandard = (amount: Amount, ...steps: Step[]) =>
  offer('damage', ['weapon'], { modifiers: [mod('instead', amount)], steps });

export const ghostly = (name: string) =>
  passive(
    name,
    resistant('physical'),
    action({
      cost: { stress: 1 },
      steps: [remind('It moves up to Close range through anything solid.')],
    }),
  );

/** Two standard attacks. `amount` is the damage of one. */
export const twoAttacks = (rest: Rest, amount: Amount, ...ifBoth: Step[]) => [
  attack({ ...rest, steps: [standard] }),
  attack({ name: 'Second attack', steps: [standard] }),
  offer('damage', ['own'], { name: 'Both hit', modifiers: [mod('damage', amount)], steps: ifBoth }),
  'Roll both attacks first. If both hit one target, roll damage once, with Both hit.',
];

/** What follows a character's roll, if the GM judges it to be the roll in question. */
export const afterRoll = (on: Tag[], ...steps: Step[]) =>
  offer('pc-rolled', on, { target: pcs(), steps });

/** Rules on every character, for as long as the scene is here. */
export const whileHere = (name: string, rules: Lasting) =>
  onArrival(party(grant(name, 'scene', rules)));

export const advantageHere = (name: string, on: Tag[], reminder: string) =>
  whileHere(name, { reminder, abilities: [offer('roll', on, { modifiers: [mod('advantage')] })] });

export const summonOneOf = (
  names: string[],
  amount: number | Amount,
  isSpotlit?: true,
): AbilityOption[] =>
  names.map((name) => ({ name, steps: [summon(name, amount, isSpotlit && { isSpotlit })] }));

export const swashbuckler = () =>
  passive(
    'Swashbuckler',
    due('struck', ['attack', 'melee', 'wounded'], {
      target: pcs('melee'),
      steps: [when(['severe'], [], [them(mark('stress'))])],
    }),
    ALSO_UP_CLOSE,
  );
