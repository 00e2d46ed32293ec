import { times } from '@/rules/core/numbers';
import { poolOdds } from '@/rules/d20-advanced/pool';
import { dualityOdds } from '@/rules/daggerheart/roll/duality';
import { median, repeated, report, timed } from './figures';

/** The two heaviest sets of odds that the screens ask for, in Node at full speed. A frame is 16 ms. */
export async function measureOdds(): Promise<void> {
  const helpers = times(8, () => ({ sides: 6, face: null }));
  const heaviest = {
    '20 Combat Dice': () => poolOdds(20),
    'a Daggerheart roll with every option': () =>
      dualityOdds({
        modifier: 3,
        difficulty: 20,
        advantage: 1,
        hopeSides: 20,
        helpers,
        helpRule: 'highest',
        bonusDice: [4, 6, 8, 10, 12],
      }),
  };
  for (const [name, work] of Object.entries(heaviest)) {
    report(
      `Odds for ${name}`,
      median(await repeated(21, () => timed(() => Promise.resolve(work())))),
      'ms',
      16,
    );
  }
}
