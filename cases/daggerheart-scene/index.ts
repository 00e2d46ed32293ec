import { type Move } from '@/rules/core/action/move';
import { recordOf, sameData } from '@/rules/core/collections';
import { privateLog } from '@/rules/core/sheet/sheet';
import { daggerheart } from '@/rules/daggerheart';
import { featuresOf, loadoutOf } from '@/rules/daggerheart/abilities/in-play';
import { endScene } from '@/rules/daggerheart/abilities/renewing';
import { characters, type Character } from '@/rules/daggerheart/character/character';
import { conditionsOf, type Creature } from '@/rules/daggerheart/character/conditions';
import { armorOf, statOf, traitOf } from '@/rules/daggerheart/character/derived';
import { takeRest } from '@/rules/daggerheart/character/rest';
import { TRAITS } from '@/rules/daggerheart/character/traits';
import { adversaries, foes, isDefeated } from '@/rules/daggerheart/foes/adversary';
import { difficultyOf } from '@/rules/daggerheart/foes/foe-figures';
import { newSession } from '@/rules/daggerheart/gm/session';
import { freeSpotlightsLeft } from '@/rules/daggerheart/gm/spotlight';
import { tables } from '@/rules/daggerheart/gm/table';
import { LinkedTable } from '@/testing/linked-table';
import { adapter, type Observed } from '../case';
import { sceneEntries, setUp, TABLE, type Scene } from './set-up';
import { diceOf, Turn } from './turn';

const DEFENCES = ['evasion', 'major', 'severe', 'proficiency'] as const;

const common = (creature: Creature): Observed => ({
  hp: creature.hp.value,
  stress: creature.stress.value,
  conditions: conditionsOf(creature),
  active: creature.activeSpells.map(({ name }) => name),
  ...Object.fromEntries(
    featuresOf(creature).map(({ name, tokens }) => [`tokens.${name}`, tokens.value]),
  ),
});

const figuresOf = (pc: Character): Observed => ({
  ...common(pc),
  ...recordOf(DEFENCES, (stat) => statOf(pc, stat).value),
  ...recordOf(TRAITS, (trait) => traitOf(pc, trait).value),
  hope: pc.hope.value,
  hpSlots: pc.hp.limit,
  stressSlots: pc.stress.limit,
  armor: armorOf(pc).value,
  armorScore: armorOf(pc).limit,
  loadout: loadoutOf(pc).map(({ name }) => name),
});

function observe({ gm }: LinkedTable): Observed {
  const named = (id: string, values: Observed) =>
    Object.entries(values).map(([key, value]) => [`${id}.${key}`, value] as const);
  return Object.fromEntries([
    ['fear', tables.get(gm, TABLE).fear.value],
    [
      'standing',
      foes
        .at(gm, TABLE)
        .filter((foe) => !isDefeated(foe))
        .map(({ name }) => name),
    ],
    ['countdowns', tables.get(gm, TABLE).countdowns.map(({ left }) => left.value)],
    [
      'freeSpotlights',
      freeSpotlightsLeft(tables.get(gm, TABLE)) +
        foes.at(gm, TABLE).filter(({ isOwedSpotlight }) => isOwedSpotlight).length,
    ],
    ...adversaries
      .inLog(gm, privateLog(TABLE))
      .flatMap((foe) => named(foe.id, { ...common(foe), difficulty: difficultyOf(foe) })),
    ...characters.inLog(gm, TABLE).flatMap((pc) => named(pc.id, figuresOf(pc))),
  ]);
}

function playScene(scene: Scene, isLinked: boolean): Observed {
  const table = new LinkedTable(daggerheart, setUp(scene));
  if (!isLinked) table.phones.clear();
  let rolled = { damage: 0, total: 0 };
  for (const step of scene.steps) {
    const turn = new Turn(table, step);
    const play = (move: Move) => table.play(table.ownerOf(move.actor), move, diceOf(step));
    if (step.session) play(newSession(TABLE));
    if (step.endScene) play(endScene(TABLE));
    if (step.rest) play(takeRest(step.by, { length: step.rest, moves: [], isInterrupted: false }));
    if (step.spotlight) turn.spotlight();
    if (step.take !== undefined) turn.take(step.take);
    if (step.use !== undefined) turn.use(step.use);
    rolled = { ...rolled, ...turn.rolled };
  }
  return { ...observe(table), ...rolled };
}

/** On one device, and with each character on a replica of its own. */
export const scene = adapter(sceneEntries, (given) => {
  const [alone, linked] = [playScene(given, false), playScene(given, true)];
  if (!sameData(alone, linked))
    throw new Error(
      `Linked, it gives ${JSON.stringify(linked)}, and not ${JSON.stringify(alone)}.`,
    );
  return Promise.resolve(alone);
});
