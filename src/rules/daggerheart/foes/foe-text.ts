import { memberOf } from '@/rules/core/collections';
import { parseNotation } from '@/rules/core/dice/notation';
import {
  mainDamageIn,
  whomOf,
  type Ability,
  type Cost,
  type Rules,
  type Step,
  type Trigger,
} from '../abilities/ability';
import { ANY, DIE_SIDES, type Amount } from '../abilities/amount';
import { piecesOf } from '../abilities/feature-text';
import type { Tag } from '../abilities/modifier';
import { action, condition, damage, gain, halfDamage, lose, mark, them } from '../abilities/write';
import { DAMAGE_KINDS, RANGES, TRAITS } from '../character/traits';
import { featureKey, statBlockOf } from '../content/bestiary';
import {
  ATTACK,
  countdown,
  due,
  groupAttack,
  momentum,
  ONCE_A_SCENE,
  pcs,
  rampUp,
  resist,
  resistant,
  slow,
  spotlight,
  standard,
  summon,
  terrifying,
} from '../content/bestiary/write';
import type { FoeFeature } from './adversary';

// The abilities that can be read from the text of a feature that is not built in. What is not certain is left out.

const COUNTS: Record<string, number> = {
  a: 1,
  an: 1,
  one: 1,
  two: 2,
  three: 3,
  four: 4,
  five: 5,
  six: 6,
};
const AMOUNT = String.raw`(an?|one|two|three|four|five|six|\d{0,2}d\d{1,2}(?: ?\+ ?\d{1,2})?|\d{1,2})`;
const RANGE = /within (melee|very close|close|far|very far) range/i;

/** "three", "2" or "1d4+1" */
function amountIn(words = ''): Amount | null {
  const parsed = parseNotation(String(COUNTS[words.toLowerCase()] ?? words));
  if (!parsed.ok) return null;
  const {
    dice: [group],
    flat,
  } = parsed.value;
  const die = memberOf(DIE_SIDES, group?.sides);
  if (!group) return { amount: flat };
  return die ? { amount: group.count, die, plus: flat } : null;
}

const pattern = (source: string) => new RegExp(source.replace('#', AMOUNT), 'i');

/** Each gives a step, from the amount that `#` matched and the groups after it. */
const PHRASES: [RegExp, (amount: Amount, ...groups: string[]) => Step | undefined][] = [
  [
    pattern('# (direct )?(physical|magic) damage'),
    (amount, direct, type) =>
      damage(
        amount,
        memberOf(DAMAGE_KINDS, type?.toLowerCase()) ?? 'physical',
        direct ? true : undefined,
      ),
  ],
  [
    pattern('(?:must|and|or|to|target) marks? # (?:additional )?(stress|hp)'),
    (amount, track) => them(mark(track?.toLowerCase() === 'hp' ? 'hp' : 'stress', amount)),
  ],
  [pattern('loses? # hope'), (amount) => them(lose('hope', amount))],
  [pattern('you gain # fear(?! for)'), (amount) => gain('fear', amount)],
  [pattern('spotlight (?:up to )?# allies'), (amount) => spotlight(amount)],
  [
    pattern('summon # ([\\w -]+?)(?:,|\\.|$| who| which| at| within)'),
    (amount, name = '') => {
      const block = statBlockOf(name) ?? statBlockOf(name.replace(/s$/, ''));
      return block && summon(block.name, amount);
    },
  ],
];

function stepsIn(sentence: string): Step[] {
  const steps = PHRASES.flatMap(([phrase, read]) => {
    const [, count, ...groups] = phrase.exec(sentence) ?? [];
    const amount = count === undefined ? null : amountIn(count);
    return (amount && read(amount, ...groups)) ?? [];
  });
  const conditions = [
    ...(/\b(?:is|are|becomes?|them|temporarily|and) Vulnerable\b/.test(sentence)
      ? ['Vulnerable']
      : []),
    ...(/\bRestrain\b|\b(?:is|are|becomes?|temporarily|and) Restrained\b/.test(sentence)
      ? ['Restrained']
      : []),
  ];
  return [
    ...steps,
    ...(/take half/i.test(sentence) ? [halfDamage] : []),
    ...conditions.map((name) => them(condition(name))),
  ];
}

/** A sentence that depends on something that the app cannot judge. */
const isConditional = (sentence: string) =>
  /^(?:if|while|when|a target who|for each)\b/i.test(sentence);
const isOfPassing = (sentence: string) => /^(?:targets who succeed|on a success)/i.test(sentence);

function outcomeOf(sentences: readonly string[]): Step[] {
  const certain = sentences.filter((each) => !isConditional(each));
  const [, name, difficulty] = /(\w+) Reaction Roll(?: \((\d+)\))?/i.exec(certain.join(' ')) ?? [];
  const trait = memberOf(TRAITS, name?.toLowerCase());
  if (!trait) return certain.flatMap(stepsIn);

  const at = certain.findIndex((each) => /Reaction Roll/i.test(each));
  const after = certain.slice(at);
  const [failure, success] = [
    after.filter((each) => !isOfPassing(each)),
    after.filter(isOfPassing),
  ];
  return [
    ...certain.slice(0, at).flatMap(stepsIn),
    resist(
      trait,
      failure.flatMap(stepsIn),
      success.flatMap(stepsIn),
      difficulty ? Number(difficulty) : null,
    ),
  ];
}

function abilityIn(text: string): Omit<Ability, 'when'> {
  const outcome = outcomeOf(text.split(/(?<=\.)\s+/));
  const isAttack = /\bmake (?:an|a standard) attack\b|\bto attack\b/i.test(text);
  const isStandard = /\bmake a standard attack\b/i.test(text) && !mainDamageIn(outcome);
  const steps = isStandard ? [standard, ...outcome] : outcome;
  const range = memberOf(RANGES, RANGE.exec(text)?.[1]?.toLowerCase().replace(' ', '-'));
  const most = /\b(?:all|each|targets|PCs|creatures)\b/.test(text) ? ANY : 1;
  const isAimed = isAttack || steps.some((step) => whomOf(step) === 'target');
  return { steps, ...(isAttack && { roll: ATTACK }), ...(isAimed && { target: pcs(range, most) }) };
}

const MOMENTS: [RegExp, Trigger, Tag[]][] = [
  [/marks their last HP|is (?:defeated|destroyed)/, 'dying', []],
  [/PC (?:rolls a failure|fails) with Fear/, 'pc-rolled', ['failed', 'with-fear']],
  [/PC rolls with Fear/, 'pc-rolled', ['with-fear']],
  [/makes a successful standard attack/, 'damage', ['attack', 'weapon']],
  [/makes a successful attack/, 'damage', ['attack']],
  [/^When the .* takes Severe damage/, 'struck', ['severe']],
  [/^When the .* marks 2 or more HP/, 'struck', ['major']],
  [/^When the .* marks HP from an attack/, 'struck', ['attack', 'wounded']],
  [/^When the .* takes damage from an attack/, 'struck', ['attack']],
];

function sharedRules({ name, text }: FoeFeature): Rules | undefined {
  const main = mainDamageIn(stepsIn(text));
  const resisted = memberOf(
    DAMAGE_KINDS,
    /^The [\w -]+ (?:is resistant|has resistance) to (\w+) damage\./.exec(text)?.[1],
  );
  if (resisted) return { passives: [resistant(resisted)] };
  switch (featureKey(name)) {
    case 'momentum':
      return /successful attack.*gain a Fear/.test(text) ? momentum() : undefined;
    case 'terrifying':
      return /successful attack.*lose a Hope/.test(text) ? terrifying() : undefined;
    case 'ramp up':
      return rampUp();
    case 'slow':
      return slow();
    case 'group attack':
      return main && groupAttack(main.amount, main.type ?? 'physical');
    default:
      return undefined;
  }
}

function countdownRules(text: string, cost: Cost): Rules | undefined {
  const started = piecesOf(text).find((piece) => piece.countdown)?.countdown;
  const start = amountIn(started?.start);
  const [, firing] = text.split(/When it triggers, /i);
  if (!started || !start || !firing) return undefined;
  const starting = countdown(start, { kind: started.kind, loop: started.loop });
  return { abilities: [action({ cost, steps: [starting] }), due('fired', [], abilityIn(firing))] };
}

export function rulesInText(feature: FoeFeature): Rules {
  const { kind, text, fearCost: fear, stressCost: stress } = feature;
  const cost = { fear, stress };
  const known = sharedRules(feature) ?? countdownRules(text, cost);
  if (known) return { passives: known.passives, abilities: known.abilities };

  const [cue = ''] = /^(?:When|If|While|Before|After)\b[^,]*,/.exec(text) ?? [];
  const [, when = 'use', on = []] = MOMENTS.find(([phrase]) => phrase.test(cue)) ?? [];
  const isPaid = fear + stress > 0;
  if (kind === 'passive' && when === 'use' && !isPaid) return {};

  // Its own cost is not something that the target marks.
  const deeds = text
    .slice(cue.length)
    .replace(/(?:^|\b(?:can|may) |[.,] )mark (?:an?|\d) Stress\b/i, ' ')
    .trim();
  const read = abilityIn(deeds);
  if (!isPaid && read.steps?.length === 0 && !read.roll) return {};
  const limit = /\bonce per scene\b/i.test(text) ? ONCE_A_SCENE : undefined;
  const aim = when === 'damage' ? { roll: undefined, target: undefined } : {};
  const success = /On a success, (?:spend|mark) an? (?:Fear|Stress)/.test(text) && read.roll;
  return {
    abilities: [
      { when, on, limit, ...(success ? { successCost: cost } : { cost }), ...read, ...aim },
    ],
  };
}
