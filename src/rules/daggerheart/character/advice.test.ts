import { describe, expect, test } from 'vitest';
import { heroAtTable, known } from '@/testing/campaign';
import { featureList } from '../abilities/feature';
import { modifierOf } from '../abilities/modifier';
import { adviceFor, answerAdvice } from './advice';
import { gainFeature } from './cards';
import { characters } from './character';

const BONE = { className: 'Guardian', subclass: 'Stalwart', ancestry: 'Human' };

describe('a sheet from before cards played', () => {
  async function withCards(features, change = {}) {
    const at = await heroAtTable(BONE, change);
    for (const feature of features) await at.play.play(gainFeature(at.hero().id, feature));
    return {
      ...at,
      answer: (isTaken) =>
        at.play.play(answerAdvice(at.hero().id, adviceFor(at.hero())[0].key, isTaken)),
    };
  }
  const typedOnCard = {
    ...known('card', 'Bare Bones'),
    perks: [modifierOf('armor', { amount: 5 })],
  };

  test('a new one needs no advice', async () => {
    expect(adviceFor((await withCards([])).hero())).toEqual([]);
  });

  test('keeps a bonus that was typed on a card, points it out, and can drop it', async () => {
    const { hero, stat, answer } = await withCards([typedOnCard], {
      armors: [],
      weapons: [],
      features: [],
    });
    const own = 3 + hero().traits.strength;
    expect(stat('armor')).toBe(own + 5);
    expect(adviceFor(hero())[0].text).toMatch(/Bare Bones works by itself.*Armor Score \+5/);
    await answer(true);
    expect([stat('armor'), adviceFor(hero())]).toEqual([own, []]);
  });

  test('says so once, if the bonus is kept', async () => {
    const { hero, answer } = await withCards([typedOnCard], { features: [] });
    await answer(false);
    expect([hero().features[0].perks.length, adviceFor(hero())]).toEqual([1, []]);
  });

  test('points out a feature that stood in for a card, and a number that was typed over', async () => {
    const standIn = featureList.make({
      id: 'mine',
      name: 'Bare Bones bonus',
      perks: [{ does: 'major', amount: 9 }],
    });
    const byHand = { ...characters.values({}).byHand, severe: 20 };
    const { hero } = await withCards([known('card', 'Bare Bones'), standIn], {
      features: [],
      byHand,
    });
    expect(adviceFor(hero()).map(({ key }) => key)).toEqual(['mine', 'severe']);
  });

  test('is offered the features that its class has gained', async () => {
    const { hero, answer } = await withCards([], { features: known('class', 'Guardian').features });
    await answer(true);
    expect(hero().features.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['Frontline Tank', 'Unwavering']),
    );
  });
});
