import { likelyTarget } from '@/games/shared/roll/last-target';
import { setupDraft } from '@/games/shared/roll/SetupScreen';
import type { SheetState } from '@/rules/core/action/action';
import { attempt } from '@/rules/core/action/refusal';
import { stillIn } from '@/rules/core/collections';
import { hostOf } from '@/rules/core/sheet/sheet';
import { nameKey } from '@/rules/core/words';
import type { Ability, Character, Gear } from '@/rules/lens/character';
import { foes, isOut } from '@/rules/lens/foe';
import {
  boostLimit,
  oddsOf,
  planChallenge,
  setupOf,
  setupSchema,
  type Purpose,
  type Setup,
} from '@/rules/lens/plan';

/** Tricky: the middle of the table. */
export const USUAL_TARGET = 6;

export const useSetup = setupDraft(setupSchema, setupOf({ target: USUAL_TARGET }));

export const weaponsOf = (pc: Character) => pc.gear.filter(({ damage }) => damage !== null);

export const standingFoes = (gameState: SheetState, pc: Character) =>
  foes.at(gameState, hostOf(pc.log)).filter((foe) => !isOut(foe));

export const rollingWith = (ability: Ability | undefined) => ({
  ability: ability?.id ?? null,
  quality: ability?.quality ?? 'agility',
  boost: 0,
});

export const wielding = (pc: Character, gear: Gear | undefined) => ({
  ...rollingWith(pc.abilities.find(({ name }) => nameKey(name) === nameKey(gear?.ability ?? ''))),
  gear: gear?.id ?? null,
  category: 'Martials',
});

function likeliest(gameState: SheetState, pc: Character, setups: Setup[]): Setup | undefined {
  const chanceOf = (setup: Setup) => {
    const plan = attempt(() => planChallenge(gameState, pc, setup));
    const odds = plan.ok ? oddsOf(plan.value, plan.value.target ?? USUAL_TARGET) : null;
    return odds ? odds.success + odds.triumph : 0;
  };
  return setups.toSorted((a, b) => chanceOf(b) - chanceOf(a))[0];
}

/** Sensible preselections for a kind of roll. */
export function likelySetup(gameState: SheetState, pc: Character, purpose: Purpose): Setup {
  const plain = { purpose, target: USUAL_TARGET };
  const armed = wielding(pc, weaponsOf(pc)[0]);
  if (purpose === 'save') return setupOf({ ...plain, quality: 'endurance' });
  if (purpose === 'attack')
    return setupOf({ ...plain, ...armed, foe: likelyTarget(pc.id, standingFoes(gameState, pc)) });
  if (purpose === 'challenge') return setupOf({ ...plain, ...rollingWith(pc.abilities[0]) });
  if (purpose === 'initiative')
    return (
      likeliest(
        gameState,
        pc,
        pc.abilities.map((ability) => setupOf({ ...plain, ...rollingWith(ability) })),
      ) ?? setupOf(plain)
    );
  const nimble = pc.abilities.find(({ quality }) => quality === 'agility');
  return setupOf({ ...plain, ...rollingWith(nimble ?? pc.abilities[0]) });
}

/** A draft may name things that have since gone. */
export function usableSetup(gameState: SheetState, pc: Character, draft: Setup): Setup {
  const setup = {
    ...draft,
    ability: stillIn(pc.abilities, draft.ability),
    gear: stillIn(pc.gear, draft.gear),
    foe: stillIn(standingFoes(gameState, pc), draft.foe),
  };
  return { ...setup, boost: Math.min(setup.boost, boostLimit(pc, setup)) };
}
