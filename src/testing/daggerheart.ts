import type { InferInput } from 'valibot';
import { toSheetId } from '@/rules/core/ids';
import { takeSeat } from '@/rules/core/table/roster';
import { daggerheart } from '@/rules/daggerheart';
import { sampleParty } from '@/rules/daggerheart/catalogue/sample';
import { characters } from '@/rules/daggerheart/character/character';
import { adversaries } from '@/rules/daggerheart/foes/adversary';
import { tables } from '@/rules/daggerheart/gm/table';
import { rollDuality } from '@/rules/daggerheart/roll/begin-duality';
import { AGILITY } from '@/rules/daggerheart/roll/definition';
import { setupOf, setupSchema } from '@/rules/daggerheart/roll/roll-plan';
import { Playtest } from './playtest';

/** The sample party, with its sheets as they now stand by first name. */
export async function sampleTable() {
  const play = await Playtest.from(daggerheart, sampleParty(toSheetId('mira')));
  const idOf = (name: string) => play.idOf(name);
  return {
    play,
    pc: (name: string) => characters.get(play, idOf(name)),
    foe: (name: string) => adversaries.get(play, idOf(name)),
    table: () => tables.get(play, idOf('The Sunken')),
    leave: (name: string) => play.play(takeSeat(idOf(name), null)),
    roll: (
      name: string,
      hope: number,
      fear: number,
      setup: Partial<InferInput<typeof setupSchema>> = {},
      d6s = {},
    ) =>
      play.roll(rollDuality(idOf(name), setupOf({ source: AGILITY, ...setup })), {
        hope,
        fear,
        ...d6s,
      }),
  };
}
