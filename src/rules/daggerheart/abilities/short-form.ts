import { groupBy, keysOf, memberOf } from '@/rules/core/collections';
import { MAX_SLOTS } from '../character/character';
import type { Ability, Cost, Rules, Step, Trigger } from './ability';
import { ANY, DIE_SIDES } from './amount';
import type { Feature, Mechanics } from './feature';
import { callsOf, type FeatureDamage } from './feature-text';
import { MODIFIER_KINDS, type Modifier, type ModifierKind, type Moment } from './modifier';
import {
  auto,
  clear,
  damage,
  foe,
  gain,
  grant,
  hold,
  mod,
  offer,
  per,
  setTokens,
  sharedDie,
  tokens,
} from './write';

// A feature's short fields, and the rolls that its text calls for, read as abilities.

type Short = Mechanics & Pick<Feature, 'name' | 'kind'>;

const TRIGGERS_OF: Partial<Record<Moment, Trigger>> = {
  roll: 'roll',
  result: 'rolled',
  dealing: 'damage',
  taking: 'taking',
};

export const momentOf = ({ does }: Modifier) =>
  keysOf(MODIFIER_KINDS).find((moment) => MODIFIER_KINDS[moment].some((kind) => kind === does)) ??
  'sheet';

export const costOfFields = ({ hopeCost, stressCost, armorCost, tokenCost }: Mechanics): Cost => ({
  hope: hopeCost,
  stress: stressCost,
  armor: armorCost,
  tokens: tokenCost,
});

export const limitOfFields = ({ uses, renews }: Mechanics): Ability['limit'] =>
  uses.limit === null ? undefined : { per: renews ?? 'ever', count: uses.limit, slot: 0 };

function stepOfPerk(name: string, perk: Modifier): Step[] {
  const { amount, per, die, plus, grows } = perk;
  const size = { amount, per, die, plus, grows };
  const steps: Partial<Record<ModifierKind, Step>> = {
    'clear-hp': clear('hp', size),
    'clear-stress': clear('stress', size),
    'clear-armor': clear('armor', size),
    'gain-hope': gain('hope', size),
    'share-die': sharedDie(`${name} Die`, size),
    'hold-dice': hold(size),
    'earn-hope': gain('hope', amount),
    'earn-token': tokens(1),
  };
  return [steps[perk.does] ?? []].flat();
}

function damageStep({ formula, scale, type }: FeatureDamage): Step {
  const [group] = formula.dice;
  const die = memberOf(DIE_SIDES, group?.sides);
  const scaled = scale === 'fixed' ? 'one' : scale;
  return damage(
    group && die ? { amount: group.count, die, plus: formula.flat, per: scaled } : formula.flat,
    type,
  );
}

function actionsOf(feature: Short, price: Pick<Ability, 'cost' | 'limit'>): Ability[] {
  const { name, duration, perks } = feature;
  const lasting = duration ? [grant(name, duration)] : [];
  const calls = callsOf(feature).map((call): Ability => ({
    when: 'use',
    ...price,
    name: call.name ?? undefined,
    roll: { trait: call.trait, difficulty: call.difficulty },
    target: call.damage ? foe(undefined, ANY) : undefined,
    steps: [...(call.damage ? [damageStep(call.damage)] : []), ...lasting],
  }));
  if (calls.length > 0) return calls;

  const steps = [
    ...perks.filter((perk) => momentOf(perk) === 'use').flatMap((perk) => stepOfPerk(name, perk)),
    ...lasting,
  ];
  const hasPrice = price.limit !== undefined || Object.values(price.cost ?? {}).some(Boolean);
  const isUsable = steps.length > 0 || (hasPrice && !perks.some((perk) => perk.when === 'chosen'));
  return isUsable ? [{ when: 'use', ...price, steps }] : [];
}

const ONE_HELD = { spend: { of: 'held' } } as const;

/** What a die that was rolled ahead can be spent on. */
const HELD_USES: Ability[] = [
  offer('rolled', [], { ...ONE_HELD, modifiers: [mod('bonus', per('spent'))] }),
  offer('taking', [], { ...ONE_HELD, modifiers: [mod('reduce', per('spent'))] }),
  { when: 'use', name: 'Spend a die for Hope', ...ONE_HELD, steps: [gain('hope', per('spent'))] },
];

const isEarning = ({ does }: Modifier) => does === 'earn-hope' || does === 'earn-token';

export function rulesOfFields(feature: Short): Rules {
  const { name, perks, reminder, renews, tokenCost } = feature;
  const price = { cost: costOfFields(feature), limit: limitOfFields(feature) };
  const chosen = perks.filter((perk) => perk.when === 'chosen' && !isEarning(perk));
  const offers = [...groupBy(chosen, (perk) => TRIGGERS_OF[momentOf(perk)])].flatMap(
    ([trigger, modifiers]) =>
      trigger
        ? offer(trigger, modifiers[0]?.on ?? [], {
            ...price,
            modifiers,
            repeats: tokenCost > 0 ? ANY : 1,
          })
        : [],
  );
  const earnings = perks
    .filter(isEarning)
    .map((perk) => auto('rolled', perk.on, { steps: stepOfPerk(name, perk) }));
  const clearing = renews ? [auto(renews, [], { steps: [setTokens(0), hold({ amount: 0 })] })] : [];
  // If only a part of it is limited, tokens mark that part's uses.
  const tally =
    renews !== null && !price.limit && !perks.some(({ does }) => does === 'holds-tokens');
  const passives = perks.filter(
    (perk) => perk.when !== 'chosen' && !isEarning(perk) && momentOf(perk) !== 'use',
  );
  return {
    reminder,
    passives: tally ? [...passives, mod('holds-tokens', MAX_SLOTS)] : passives,
    abilities: [
      ...actionsOf(feature, price),
      ...offers,
      ...earnings,
      ...clearing,
      ...(feature.held.length > 0 ? HELD_USES : []),
    ],
  };
}
