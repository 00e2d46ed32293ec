import { beforeEach, expect, test } from 'vitest';
import { sampleAt } from '@/testing/sample';
import { daggerheart } from '..';
import { builtInOf, played } from '../abilities/played';
import { sampleParty } from '../catalogue/sample';
import { adversaries, foeFeatureList, foes } from '../foes/adversary';
import { builtInRulesOf, keepingFoeRules } from '../foes/foe-features';
import { characters } from './character';
import { saving } from './save-character';
import { markTrack } from './tracks';

let at;
beforeEach(async () => {
  at = await sampleAt(daggerheart, sampleParty);
});

const party = () => characters.inLog(at.play, at.play.sheets.get('first').log);
const foe = () => foes.at(at.play, party()[0].log).find(({ hp }) => hp.limit > 3);
const renamed = (items) => items.map((item) => ({ ...item, name: `My ${item.name}` }));

test('built-in features keep their rules when they are renamed', async () => {
  const rulesOf = ({ features }) =>
    features.filter(builtInOf).map((each) => played(each).abilities);
  const [pc] = party();
  expect(pc.features.some(builtInOf)).toBe(true);
  await at.play.play(saving.edit(pc.id, pc, { ...pc, features: renamed(pc.features) }));
  expect(rulesOf(party()[0])).toEqual(rulesOf(pc));
});

test('so do an adversary’s, when it and they are renamed', () => {
  const bear = { name: 'Bear 2', features: [foeFeatureList.make({ id: 'bite', name: 'Bite' })] };
  const [bite] = keepingFoeRules(bear, { name: 'Old Tom', features: renamed(bear.features) });
  expect(builtInRulesOf(bite, 'Old Tom')).toMatchObject({ name: 'Bite' });
});

test('fewer HP do not defeat a wounded adversary, and the edit says so first', async () => {
  const { id, hp } = foe();
  await at.play.play(markTrack(id, 'hp', 2));
  const change = [id, foe(), { ...foe(), hp: { value: 2, limit: 2 } }];
  expect(foes.preview(at.play, ...change)).toEqual([
    `HP will have 1 of 2 left (now ${hp.limit - 2} of ${hp.limit}).`,
  ]);
  await at.play.play(foes.edit(...change));
  expect(adversaries.get(at.play, id).hp).toEqual({ value: 1, limit: 2 });
});

test('a change of ancestry takes back Feline Instincts', async () => {
  const becoming = async (ancestry) => {
    const pc = characters.get(at.play, 'second');
    await at.play.play(saving.edit(pc.id, pc, { ...pc, ancestry }));
    return characters.get(at.play, 'second').features.map(({ name }) => name);
  };
  await at.play.play(saving.create('second', { ...saving.blank, name: 'Bo' }, null));
  expect([await becoming('Katari'), await becoming('Human')]).toEqual([['Feline Instincts'], []]);
});
