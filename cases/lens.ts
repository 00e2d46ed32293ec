import * as v from 'valibot';
import { times } from '@/rules/core/numbers';
import { lens } from '@/rules/lens';
import { challenges, rollChallenge, successesIn } from '@/rules/lens/challenge';
import { characters } from '@/rules/lens/character';
import { oddsOf, planChallenge, setupOf } from '@/rules/lens/plan';
import { DIE_SIZES, modifierOf } from '@/rules/lens/terms';
import { adapter, alone, PC } from './case';

const given = {
  talent: v.picklist(DIE_SIZES),
  level: v.number(),
  modifier: v.number(),
  target: v.number(),
};

async function setUp({
  talent,
  level,
  modifier,
  target,
}: v.InferOutput<v.ObjectSchema<typeof given, undefined>>) {
  const agility = times(30, (score) => score).find((score) => modifierOf(score) === modifier);
  if (agility === undefined) throw new Error(`No Quality gives a modifier of ${modifier}.`);
  const sheet = {
    abilities: [{ id: 'ability', name: 'Athlete', talent, level }],
    qualities: { agility },
  };
  const play = await alone(lens, characters, sheet);
  return { play, setup: setupOf({ ability: 'ability', quality: 'agility', target }) };
}

export const lensAdapters = {
  'lens/challenge': adapter(
    { ...given, faces: v.array(v.number()) },
    async ({ faces, ...rest }) => {
      const { play, setup } = await setUp(rest);
      const roll = await play.roll(rollChallenge(PC, setup), {
        talent: faces[0],
        training: faces.slice(1),
      });
      return { successes: successesIn(challenges.parse(roll)), result: roll.outcome };
    },
  ),

  'lens/odds': adapter(given, async (each) => {
    const { play, setup } = await setUp(each);
    return oddsOf(planChallenge(play, characters.get(play, PC), setup), each.target);
  }),
};
