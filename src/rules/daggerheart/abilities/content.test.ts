import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { changeByHand } from '@/rules/core/action/by-hand';
import { heroAtTable, known } from '@/testing/campaign';
import { BUILT_IN, textsFor } from '../catalogue';
import { FEATURES_BY_SOURCE } from '../content/built-in';
import { allCards } from '../content/cards';
import { CONSUMABLES } from '../content/consumables';
import { GEAR_FEATURES } from '../content/gear-features';
import { LOOT } from '../content/loot';
import { rulesSchema } from './ability-schema';
import { needsHand } from './by-hand';
import { checkRules } from './check-rules';
import { played } from './played';
import { describeRules } from './wording/abilities';

const EVERYTHING = [
  ...allCards(),
  ...FEATURES_BY_SOURCE.flatMap(([, features]) => features),
  ...Object.entries(GEAR_FEATURES).map(([name, rulesOf]) => ({
    name,
    ...rulesOf({ name, tier: 2, isArmor: false }),
  })),
  ...LOOT,
  ...CONSUMABLES,
];

describe('the built-in content', () => {
  test('can be stored as homebrew with nothing lost', () => {
    for (const each of EVERYTHING) {
      checkRules(each.name, each);
      expect(each, each.name).toMatchObject(v.parse(rulesSchema, each));
      expect(v.parse(rulesSchema, each).abilities, each.name).toEqual(each.abilities);
    }
  });

  test('has words for all that it does', () => {
    for (const each of EVERYTHING) {
      const words = describeRules(each).join(' ');
      expect(words, each.name).toMatch(/\w/);
      expect(words, each.name).not.toMatch(/undefined|NaN|[#±]/);
    }
  });

  test('needs no arithmetic by hand on nine domain cards in ten', () => {
    const cards = allCards();
    expect(cards.filter(needsHand).length).toBeLessThanOrEqual(cards.length / 10);
  });
});

test.each([
  [
    'Cinder Grasp',
    '1 foe within Melee range. On a success, deal 1d20+3 magic damage, they become On Fire (temporary).',
  ],
  ['Bare Bones', 'With no armor: Armor Score'],
])('%s is worded from its data', (name, words) => {
  expect(describeRules(played(known('card', name))).join(' ')).toContain(words);
});

test('a card plays the same when its domain is misnamed', () => {
  const card = known('card', 'Cinder Grasp');
  const { abilities } = played({ ...card, card: { ...card.card, domain: 'Codex' } });
  expect(abilities).toEqual(played(card).abilities);
  expect(abilities).not.toHaveLength(0);
});

test('an unfinished ability is refused by name', () => {
  const abilities = [
    { when: 'use', steps: [{ does: 'grant', grant: { name: ' ', duration: 'rest' } }] },
  ];
  expect(() => checkRules('Ward', { abilities })).toThrow('Name the lasting effect in Ward.');
});

test('imported text leaves a cost and a duration that the player set', async () => {
  const card = { ...known('card', 'Wall Walk'), stressCost: 2, duration: 'long-rest' };
  const { hero, play } = await heroAtTable(
    { className: 'Sorcerer', subclass: 'Primal Origin' },
    { features: [card] },
  );
  const before = played(hero().features[0]).abilities;
  const catalogue = {
    ...BUILT_IN,
    card: [{ ...known('card', 'Wall Walk'), text: 'Spend 3 Hope to climb.' }],
  };
  await play.play(changeByHand(hero().id, 'Imported', textsFor(catalogue, hero())));

  expect(played(hero().features[0])).toMatchObject({
    text: 'Spend 3 Hope to climb.',
    abilities: before,
  });
  expect(before[0]).toMatchObject({
    cost: { stress: 2 },
    steps: [{ grant: { duration: 'long-rest' } }],
  });
});
