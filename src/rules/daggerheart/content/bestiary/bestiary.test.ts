import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { unique } from '@/rules/core/collections';
import { searchKey } from '@/rules/core/words';
import { everyStep, needsDice, stepsOf, whomOf } from '../../abilities/ability';
import { rulesSchema } from '../../abilities/ability-schema';
import { hasNumber, needsHand } from '../../abilities/by-hand';
import { checkRules } from '../../abilities/check-rules';
import { linesOf } from '../../abilities/wording/abilities';
import { allSettings, featureKey, statBlockOf, statBlocks } from './';

const OWNERS = [...statBlocks(), ...allSettings()];

const stepsIn = ({ abilities = [] }) => abilities.flatMap(stepsOf);

describe.each(OWNERS)('$name', (owner) => {
  test('has features that can be stored and worded', () => {
    expect(unique(owner.features.map(({ name }) => featureKey(name)))).toHaveLength(
      owner.features.length,
    );
    for (const each of owner.features) {
      checkRules(each.name, each);
      expect(v.parse(rulesSchema, each).abilities, each.name).toEqual(each.abilities);
      const words = linesOf(each, 'gm')
        .map(({ text }) => text)
        .join(' ');
      expect(words, each.name).toMatch(/\w/);
      expect(words, each.name).not.toMatch(/undefined|NaN|[#±]/);
    }
  });

  test('summons only what is built in, and fires only what it starts', () => {
    for (const each of owner.features) {
      const steps = stepsIn(each);
      for (const { name } of steps.filter(({ does }) => does === 'summon'))
        expect(statBlockOf(name), name).toBeDefined();
      if (each.abilities?.some(({ when }) => when === 'fired'))
        expect(
          steps.map(({ does }) => does),
          each.name,
        ).toContain('countdown');
    }
    for (const name of owner.adversaries ?? []) expect(statBlockOf(name), name).toBeDefined();
  });

  test('does nothing by itself that needs dice in a payout, or a choice of target', () => {
    const automatic = owner.features
      .flatMap(({ abilities = [] }) => abilities)
      .filter(({ isAutomatic }) => isAutomatic);
    const allowed = ['roll', 'rolled', 'damage', 'dealt', 'taking', 'dying', 'spotlit'];
    for (const { when, steps = [] } of automatic) {
      expect(allowed).toContain(when);
      expect(['rolled', 'dealt'].includes(when) && needsDice(steps), when).toBe(false);
      expect(
        when !== 'damage' && everyStep(steps).some((step) => whomOf(step) === 'target'),
        when,
      ).toBe(false);
    }
  });
});

test('no two have one name', () => {
  expect(unique(OWNERS.map(({ name }) => searchKey(name)))).toHaveLength(OWNERS.length);
});

test('nine in ten of the features that have a number need no arithmetic by hand', () => {
  const numbered = OWNERS.flatMap(({ features }) => features).filter(hasNumber);
  expect(numbered.filter(needsHand).length).toBeLessThanOrEqual(numbered.length / 10);
});
