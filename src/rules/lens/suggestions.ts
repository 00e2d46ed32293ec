import type { SheetState } from '@/rules/core/action/action';
import { tryRule } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { characters, wielderOf, type Ability, type Character, type Gear } from './character';
import { knownTarget, oddsOf, planChallenge, setupOf, type Purpose, type Setup } from './plan';
import { aspectOf } from './terms';

// What the builder, and a prompt to defend, start from.

/** Tricky: the middle of the table. */
export const USUAL_TARGET = 6;

export const weaponsOf = (pc: Character) => pc.gear.filter(({ damage }) => damage !== null);

export const rollingWith = (ability: Ability | undefined) => ({
  ability: ability?.id ?? null,
  quality: ability?.quality ?? 'agility',
  boost: 0,
});

export const wielding = (pc: Character, gear: Gear | undefined) => ({
  ...rollingWith(wielderOf(pc, gear)),
  gear: gear?.id ?? null,
  category: 'Martials',
});

/** The best Ability for a roll: one that can succeed, then one that is free, then one that suits it, then the likeliest. */
function withBestAbility(
  gameState: SheetState,
  pc: Character,
  base: Setup,
  suitability: (ability: Ability) => number = () => 0,
): Setup {
  const ranked = pc.abilities.map((ability) => {
    const setup = { ...base, ...rollingWith(ability) };
    // As a plain Challenge, since a lack of Momentum says nothing about which is best.
    const plan = tryRule(() => planChallenge(gameState, pc, { ...setup, purpose: 'challenge' }));
    const odds = plan.ok
      ? oddsOf(plan.value, knownTarget(gameState, pc, setup) ?? USUAL_TARGET)
      : null;
    const chance = odds ? odds.success + odds.triumph : 0;
    return {
      setup,
      isAffordable: plan.ok,
      chance,
      cost: ability.cost,
      suits: suitability(ability),
      botch: odds?.botch ?? 1,
    };
  });
  const [best] = ranked.sort(
    (a, b) =>
      Number(b.isAffordable) - Number(a.isAffordable) ||
      Math.sign(b.chance) - Math.sign(a.chance) ||
      Math.sign(a.cost) - Math.sign(b.cost) ||
      b.suits - a.suits ||
      b.chance - a.chance ||
      a.botch - b.botch,
  );
  return best?.setup ?? base;
}

/** LN-25: a Block suits whatever wields a shield, a Parry a weapon, and a Dodge Agility with empty hands. */
export function defending(
  gameState: SheetState,
  pc: Character,
  defence: Setup['defence'],
  target: number,
): Setup {
  const wields = (ability: Ability, gear: readonly Gear[]) =>
    gear.some((each) => wielderOf(pc, each) === ability);
  const isMadeFor = {
    block: (ability: Ability) =>
      wields(
        ability,
        pc.gear.filter(({ block }) => block > 0),
      ),
    parry: (ability: Ability) => wields(ability, weaponsOf(pc)),
    dodge: (ability: Ability) => ability.quality === 'agility' && !wields(ability, pc.gear),
  }[defence];
  const suitability = (ability: Ability) =>
    2 * Number(isMadeFor(ability)) + Number(aspectOf(ability.quality) === 'body');
  return withBestAbility(
    gameState,
    pc,
    setupOf({ purpose: 'defence', defence, target }),
    suitability,
  );
}

export function suggest(gameState: SheetState, id: SheetId, purpose: Purpose): Setup {
  const pc = characters.get(gameState, id);
  const base = setupOf({ purpose, target: USUAL_TARGET });
  switch (purpose) {
    case 'challenge':
      return {
        ...base,
        ...rollingWith(pc.abilities.find(({ cost }) => cost === 0) ?? pc.abilities[0]),
      };
    case 'attack':
      return { ...base, ...wielding(pc, weaponsOf(pc)[0]) };
    case 'defence':
      return defending(gameState, pc, base.defence, USUAL_TARGET);
    case 'save':
      return { ...base, quality: 'endurance' };
    case 'initiative':
      return withBestAbility(gameState, pc, base);
  }
}
