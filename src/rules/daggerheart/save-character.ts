import { action, type Action, type World } from '../core/action';
import { requireName } from '../core/roster';
import type { SheetId } from '../core/sheet';
import { checkThresholds } from './adversary';
import { characters, MAX_HOPE, type CharacterValues } from './character';
import { thresholdOf } from './derived';
import { withKnownPerks } from './features';
import { checkGear } from './gear';
import { tables } from './table';

/** DH-1: the usual spread of traits, to be put in any order. */
export const TRAIT_SPREAD = [2, 1, 1, 0, 0, -1];

export const blankCharacter = () => characters.values({ byHand: { evasion: 10 } });

function checked(world: World, before: CharacterValues, typed: CharacterValues): CharacterValues {
  const name = requireName(typed.name, 'character');
  const named = {
    Experience: typed.experiences,
    weapon: typed.weapons,
    armor: typed.armors,
    feature: typed.features,
  };
  for (const [noun, items] of Object.entries(named)) {
    for (const item of items) requireName(item.name, noun);
  }
  // DH-1: each scar takes a Hope slot.
  const limit = MAX_HOPE - typed.scars;
  const hope = { limit, value: Math.min(limit, typed.hope.value) };
  const pc = { ...typed, name, hope, features: withKnownPerks(before, typed, world.newId()) };
  checkGear(pc);
  checkThresholds(thresholdOf(pc, 'major').value, thresholdOf(pc, 'severe').value);
  return pc;
}

export function createCharacter(
  id: SheetId,
  typed: CharacterValues,
  tableId: SheetId | null,
): Action {
  return action(id, 'create', (world) => {
    const values = { ...checked(world, blankCharacter(), typed), session: world.newId() };
    const log = tableId === null ? id : tables.get(world, tableId).log;
    return {
      title: `Created ${values.name}`,
      intents: [characters.create({ id, log }, values)],
      final: true,
    };
  });
}

/** `before` is the sheet as the editor found it, so only what was edited is written. */
export function editCharacter(
  id: SheetId,
  before: CharacterValues,
  typed: CharacterValues,
): Action {
  return action(id, 'edit', (world) => {
    const after = checked(world, before, typed);
    return {
      title: `Edited ${after.name}`,
      intents: characters.on(characters.get(world, id)).edit(before, after),
    };
  });
}
