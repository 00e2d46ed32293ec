import { groupBy } from '@/rules/core/collections';
import { signed } from '@/rules/core/numbers';
import { capitalise, listed, uncapitalise } from '@/rules/core/words';
import { rangeName } from '../../character/traits';
import {
  everyStep,
  type Ability,
  type AbilityOption,
  type Grant,
  type Rules,
  type Step,
  type Targeting,
  type Trigger,
} from '../ability';
import { ANY } from '../amount';
import { formatPrice } from '../costs';
import type { Modifier, Tag } from '../modifier';
import { describeModifier } from './modifiers';
import { describeSteps } from './steps';
import { describeTags, STATE_NAMES, tagName } from './terms';

// A card's wording, made from its data.

export const MOMENTS: Record<Trigger, string> = {
  use: '',
  roll: 'Before a roll',
  rolled: 'After a roll',
  damage: 'As you roll damage',
  dealt: 'After you deal damage',
  attacked: 'When an attack would hit you',
  missed: 'When an attack misses you',
  struck: 'When an attack hits you',
  taking: 'When you take damage',
  dying: 'At your last HP',
  'ally-rolled': 'After an ally’s roll',
  'ally-taking': 'When an ally takes damage',
  acts: 'When its holder acts',
  scene: 'As a scene ends',
  rest: 'At a rest',
  'long-rest': 'At a long rest',
  session: 'As a session starts',
  arrives: 'As it enters the scene',
  spotlit: 'When it takes the spotlight',
  fired: 'When its countdown fires',
  'pc-rolled': 'After a character makes a roll',
  'pc-struck': 'After a character takes damage',
  'ally-struck': 'After an ally takes damage',
};

/** Whose feature it is. */
export type Voice = 'player' | 'gm';

export const GM_MOMENTS: Record<Trigger, string> = {
  ...MOMENTS,
  dealt: 'After it deals damage',
  damage: 'As it rolls damage',
  missed: 'When an attack misses it',
  struck: 'After it is hit for damage',
  taking: 'When it takes damage',
  dying: 'When it is defeated',
};

const TARGETS = {
  foe: ['foe', 'foes'],
  ally: ['ally', 'allies'],
  friend: ['of the party', 'of the party'],
  any: ['creature', 'creatures'],
} as const;

const GM_TARGETS = {
  ...TARGETS,
  foe: ['character', 'characters'],
  friend: ['adversary', 'adversaries'],
} as const;

function describeTarget({ who, most, range }: Targeting, voice: Voice): string {
  const [one, several] = (voice === 'gm' ? GM_TARGETS : TARGETS)[who];
  const count = most === 1 ? `1 ${one}` : `${most >= ANY ? 'any' : `up to ${most}`} ${several}`;
  return range ? `${count} within ${rangeName(range)} range` : count;
}

export function describeRoll({ trait, difficulty }: NonNullable<Ability['roll']>): string {
  if (trait === 'weapon') return 'Weapon attack';
  return `${capitalise(trait)} Roll${difficulty ? ` (${difficulty})` : ''}`;
}

/** More than this, or any that wait for a tier, are explained only where they are chosen. */
const OPTIONS_SPELT_OUT = 4;
const OPTIONS_NAMED = 8;

const areSpeltOut = (options: readonly AbilityOption[]) =>
  options.length <= OPTIONS_SPELT_OUT && options.every(({ tier }) => !tier);

function describeOptions({ options = [], picks = 1 }: Ability): string {
  if (options.length > OPTIONS_NAMED)
    return `Tap it to choose ${picks === 1 ? 'one' : picks} from those open to you`;
  if (!areSpeltOut(options))
    return `Choose ${picks}: ${options.map(({ name }) => name).join(', ')}`;
  const each = options.map(({ name, steps }) => {
    const words = describeSteps(steps);
    return words.includes(name) && !words.includes(';') ? words : `${name} (${words})`;
  });
  return options.length > 0 ? `Choose ${picks}: ${each.join('; ')}` : '';
}

const SPENT_NAMES = {
  hope: 'Hope',
  stress: 'Stress',
  tokens: 'tokens',
  held: 'a held die',
  fear: 'Fear',
  group: 'those that join',
};

export function describeSpend({ spend, pool }: Ability): string {
  if (!spend || spend.of === 'group') return '';
  const what = spend.of === 'tokens' ? (pool ?? 'tokens') : SPENT_NAMES[spend.of];
  return spend.isPerTarget ? `1 ${what} for each target` : `Spend ${what}`;
}

const upperFirst = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

const sentences = (...parts: (string | false | undefined)[]) =>
  parts.flatMap((part) => (part ? `${upperFirst(part)}.` : [])).join(' ');

const grantsIn = ({ steps = [], failure = [], options = [] }: Ability) =>
  everyStep([
    ...steps,
    ...failure,
    ...(areSpeltOut(options) ? options.flatMap((option) => option.steps) : []),
  ]).flatMap((step) => (step.does === 'grant' ? step : []));

function namingWhatIsSpent(words: string, { spend, pool }: Ability): string {
  if (spend?.of === 'group')
    return words.replace(
      /that is spent(?: \((.+) in all\))?/,
      (_, each?: string) => `that joins${each ? ` (${each} each)` : ''}`,
    );
  const unit =
    spend &&
    spend.of !== 'held' &&
    (spend.of === 'tokens' ? (pool ?? 'token') : capitalise(spend.of));
  return unit ? words.replaceAll('that is spent', `${unit} spent`) : words;
}

function describeRepeats({ repeats = 1, spend }: Ability): string {
  if (repeats === 1 || spend) return '';
  return repeats > 2 ? 'As often as you pay' : 'You can pay twice';
}

const ROLL_KINDS: readonly Tag[] = ['attack', 'spellcast', 'action', 'reaction'];
const BLOW_KINDS: readonly Tag[] = ['minor', 'major', 'severe'];

/** "After an attack (a success)", or "When you take Severe damage" */
function describeMoment(words: string, on: readonly Tag[]): string {
  const [noun, kinds] = words.endsWith(' a roll')
    ? [/a roll$/, ROLL_KINDS]
    : [/damage$/, BLOW_KINDS];
  const kind = noun.test(words) && on.find((tag) => kinds.includes(tag));
  const others = on.filter((tag) => tag !== kind);
  const moment = kind ? words.replace(noun, tagName(kind)) : words;
  return moment && others.length > 0 ? `${moment} (${describeTags(others)})` : moment;
}

/** The cost and the roll of one that is used at will are on its button, and so are left out. */
export function describeAbility(ability: Ability, voice: Voice = 'player'): string {
  const { when, on = [], target, splash, roll, modifiers = [], steps = [], failure = [] } = ability;
  const moment = describeMoment((voice === 'gm' ? GM_MOMENTS : MOMENTS)[when], on);
  const price =
    when === 'use' && voice === 'player'
      ? ''
      : listed(
          [
            formatPrice(ability.cost, ability.pool),
            describeSpend(ability).replace(/^Spend /, ability.spend?.of === 'held' ? '' : 'any '),
          ].filter(Boolean),
        );
  const isGroup = ability.spend?.of === 'group';
  // A choice that is made once ends as it is made, which goes without saying.
  const isSaid = (step: Step) =>
    step.does !== 'remind' && !(ability.options && step.does === 'end' && !step.name);
  const written = namingWhatIsSpent(describeSteps(steps.filter(isSaid)), ability);
  const deeds = voice === 'gm' ? written.replace('weapon damage', 'its standard damage') : written;
  const reminders = steps
    .filter(({ does }) => does === 'remind')
    .map((step) => describeSteps([step]));
  const state = ability.fromHp
    ? `With ${ability.fromHp} HP or more marked`
    : ability.while && STATE_NAMES[ability.while];
  const lead = [
    state,
    state ? uncapitalise(moment) : moment,
    ability.against && `against the ${ability.against}`,
    price && `for ${price}`,
  ]
    .filter(Boolean)
    .join(', ');
  const body = sentences(
    target &&
      `${describeTarget(target, voice)}${splash ? `, and ${describeTarget(splash, voice)} beside it` : ''}`,
    isGroup && `Any of its kind ${roll ? 'share one roll' : 'join in'}`,
    ...modifiers.map(describeModifier),
    ...[deeds, ...reminders]
      .filter(Boolean)
      .map((text, at) =>
        roll && at === 0
          ? `${voice === 'gm' ? 'Attack. On a hit' : 'On a success'}, ${text}`
          : text,
      ),
    failure.length > 0 && `On a failure, ${describeSteps(failure)}`,
    describeOptions(ability),
    describeRepeats(ability),
  );
  return lead && body ? `${upperFirst(lead)}: ${body}` : lead || body;
}

export interface Line {
  /** The ability or the grant that it is about, if that is not the whole feature. */
  name?: string;
  text: string;
  isByHand?: boolean;
}

export function linesOfAbility(ability: Ability, voice: Voice = 'player'): Line[] {
  const granted = grantsIn(ability).flatMap(({ grant, to = 'self' }) =>
    linesOf(grant, to === 'self' ? voice : 'player').map((line, at) => ({
      ...line,
      name: line.name ?? (at === 0 ? grant.name : undefined),
    })),
  );
  // "Onslaught: Retaliate" is on the card called Onslaught.
  return [
    { name: ability.name?.replace(/^.*: /, ''), text: describeAbility(ability, voice) },
    ...granted,
  ];
}

function describeForm({ name, trait, range, die, bonus }: NonNullable<Grant['form']>): string {
  return `${name} attacks with ${capitalise(trait)} at ${rangeName(range)}, for d${die}${bonus ? signed(bonus) : ''}`;
}

/** A state that several of them share is said once. */
const describePassives = (passives: readonly Modifier[]) =>
  [...groupBy(passives, ({ when }) => when).values()].flatMap((same) =>
    same.map((each, at) => describeModifier(at === 0 ? each : { ...each, when: 'always' })),
  );

/** One line for each thing that it does. */
export function linesOf(
  { passives = [], abilities = [], reminder, byHand, form }: Rules & Pick<Grant, 'form'>,
  voice: Voice = 'player',
): Line[] {
  const lines: Line[] = [
    { text: sentences(form && describeForm(form), ...describePassives(passives)) },
    ...abilities.flatMap((ability) => linesOfAbility(ability, voice)),
    { text: reminder ?? '' },
    { text: byHand ?? '', isByHand: true },
  ];
  return lines.filter(
    ({ text }, at) => text && lines.findIndex((each) => each.text === text) === at,
  );
}

export const describeRules = (rules: Rules): string[] =>
  linesOf(rules).map(
    ({ name, text, isByHand }) => `${isByHand ? 'By hand: ' : name ? `${name}: ` : ''}${text}`,
  );
