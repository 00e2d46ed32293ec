import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { DAMAGE_KINDS } from '@/rules/daggerheart/character/traits';
import { lens } from '@/rules/lens';
import { sampleParty } from '@/rules/lens/sample';
import { DAMAGE_TYPES } from '@/rules/obscured/terms';
import { HARM_TYPES } from '@/rules/witchgates/terms';
import { sampleAt } from '@/testing/sample';
import { seededDice } from '@/testing/seeded';
import { typedDice } from '../dice/dice';
import { formatExpression, parseExpression } from '../dice/expression';
import { throwExpression } from '../dice/throw-expression';
import { sumOf } from '../numbers';
import { rollFree, withDie } from './free-roll';

let at;
beforeAll(async () => {
  at = await sampleAt(lens, sampleParty);
});

const free = (text) => rollFree(at.idOf('Isaveth'), text);
const roll = (text, faces) => at.play.roll(free(text), typedDice(faces));

test.each([
  // What is typed, the faces, how it is written back, the total, and the faces dropped.
  ['2d20kh1', [4, 17], '2d20kh1', 17, [4]],
  ['2D20 KL 1 + 2', [4, 17], '2d20kl1+2', 6, [17]],
  ['2d20kh', [9, 9], '2d20kh1', 9, [9]],
  ['4d6k3', [3, 1, 6, 1], '4d6kh3', 10, [1]],
  ['4d6dl1', [3, 2, 6, 5], '4d6dl1', 14, [2]],
  ['4d6d1', [3, 2, 6, 5], '4d6dl1', 14, [2]],
  ['4d6dh2', [3, 2, 6, 5], '4d6dh2', 5, [6, 5]],
  ['1d20 + -5', [3], '1d20−5', -2, []],
  ['d20 – −5', [3], '1d20+5', 8, []],
  ['d%', [0], '1d100', 100, []],
  ['3d6!', [6, 2, 6, 6, 1, 3], '3d6!', 24, []],
  ['2d6kh1! + d4', [6, 2, 4, 5], '2d6!kh1+1d4', 10, [2, 5]],
  ['2d6*2', [3, 4], '2d6×2', 14, []],
  ['1 + 3 x 2d6', [3, 4], '1+2d6×3', 22, []],
  ['（1d8＋2）×2', [5], '(1d8+2)×2', 14, []],
  ['10-(d6-1)*2', [4], '10−(1d6−1)×2', 4, []],
  ['2d6 / 2', [3, 4], '2d6÷2', 3, []],
  ['d20 adv', [4, 17], '2d20kh1', 17, [4]],
  ['d20dis', [4, 17], '2d20kl1', 4, [17]],
  ['2d20 (adv)', [4, 17], '2d20kh1', 17, [4]],
  ['d4+d20+5 with Disadvantage', [2, 4, 17], '1d4+2d20kl1+5', 11, [17]],
  ['1d8+2 phy', [5], '1d8+2', 7, []],
  ['1W20', [11], '1d20', 11, []],
])('rolls “%s”', async (text, faces, verdict, total, dropped) => {
  const rolled = await roll(text, faces);
  expect(rolled).toMatchObject({ verdict, total });
  expect(sumOf(rolled.terms)).toBe(total);
  expect(rolled.dice).toHaveLength(faces.length);
  expect(rolled.dice.filter((die) => die.dropped).map((die) => die.face)).toEqual(dropped);
});

test('notes the damage types', async () => {
  const { notes } = await roll('d8 direct Magic damage + d6 [fire] + 1 (phy/mag)', [1, 1]);
  expect(notes).toEqual(['direct magic damage', 'fire', 'phy/mag']);
});

test('knows the damage types of every game', () => {
  const types = [...DAMAGE_KINDS, ...DAMAGE_TYPES, ...HARM_TYPES];
  expect(types.filter((type) => !parseExpression(`d6 ${type}`).ok)).toEqual([]);
});

test('a plain formula takes its faces, and is stored, as in the first release', async () => {
  const { state, dice } = await roll('d6-d8+d6+1', [1, 2, 8]);
  expect(dice.map(({ role }) => role)).toEqual(['free', 'free', 'free-subtracted']);
  expect(state).toEqual({
    formula: {
      dice: [
        { count: 2, sides: 6 },
        { count: -1, sides: 8 },
      ],
      flat: 1,
    },
  });
});

test('real dice are asked for together, and then those that exploded', async () => {
  const asked = (faces) =>
    roll('2d6!+d4', faces).catch(({ specs }) => specs.map((die) => die.sides));
  expect(await asked([])).toEqual([6, 6, 4]);
  expect(await asked([6, 6, 4])).toEqual([6, 6]);
});

test('dice that never stop exploding are stopped, and the result says so', async () => {
  const { total, notes } = await roll('100d2!', Array(500).fill(2));
  expect({ total, notes }).toEqual({
    total: 400,
    notes: ['Stopped exploding after 100 more dice'],
  });
});

test.each([
  [' ', 'Enter some dice'],
  ['3*2', 'no die'],
  ['101d6!', '100 at most'],
  ['d20+99d6 adv', '100 at most'],
  ['d1!', 'at least 2 sides'],
  ['2d20kh3', 'keep from 1 to 2'],
  ['2d20dl2', 'drop from 1 to 1'],
  ['3d6 adv', 'need one die'],
  ['d20 adv dis', 'once at most'],
  ['d20 advantge', 'see “advantge”'],
  ['4d6 d2', 'see “d2”'],
  ['2d6 3', 'see “3”'],
  ['(2d6', 'ends too soon'],
  ['d6*d6', 'plain number'],
  ['d6/0', 'divided by 0'],
  ['d6*1000*1000', '1,000,000 at most'],
  [`d6*0*${'9'.repeat(400)}`, '1,000,000 at most'],
  [`${'('.repeat(200)}d6`, '10 deep at most'],
  ['d6!+'.repeat(200), '600 characters at most'],
])('refuses “%s”', (text, reason) => at.expectRefused(free(text), reason));

test('any text is refused, or reads back as itself and comes to a whole number', () => {
  const pieces = fc.constantFrom(...'d6 2d20 3 0 + + - * / ( ) ! kh dl1 adv phy'.split(' '), ' ');
  let read = 0;
  const property = fc.property(fc.string({ unit: pieces, maxLength: 7 }), (text) => {
    const parsed = parseExpression(text);
    if (!parsed.ok) return;
    read++;
    const { expression } = parsed.value;
    expect(parseExpression(formatExpression(expression)).value.expression).toEqual(expression);
    const { terms } = throwExpression(expression, seededDice(1), 'free');
    expect(Number.isSafeInteger(sumOf(terms))).toBe(true);
  });
  fc.assert(property, { numRuns: 3000 });
  expect(read).toBeGreaterThan(100);
});

test.each([
  ['', '1d6'],
  ['d6+2', '2d6+2'],
  ['2d20kh1', '2d20kh1+1d6'],
  ['d20 -', 'd20 -1d6'],
])('a die’s button adds to “%s”', (typed, next) => {
  expect(withDie(typed, 6)).toBe(next);
});
