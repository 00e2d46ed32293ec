import * as v from 'valibot';
import { toSheetId } from '@/rules/core/ids';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { filled } from '@/rules/core/sheet/sheet';
import { searchKey } from '@/rules/core/words';
import type { Stat } from '@/rules/daggerheart/abilities/modifier';
import { BUILT_IN } from '@/rules/daggerheart/catalogue';
import { build, creationSchema } from '@/rules/daggerheart/catalogue/creation';
import type { Kind, Records } from '@/rules/daggerheart/catalogue/records';
import { MAX_HOPE, type CharacterValues } from '@/rules/daggerheart/character/character';
import { statOf } from '@/rules/daggerheart/character/derived';
import { saving } from '@/rules/daggerheart/character/save-character';
import { sampleTable } from './daggerheart';

export const known = <K extends Kind>(kind: K, name: string) =>
  itemIn<Records[K]>(BUILT_IN[kind], searchKey(name), name);

/** One character from the catalogue, seated with the sample party under the id `hero`. */
export async function heroAtTable(
  choices: v.InferInput<typeof creationSchema>,
  change: Partial<CharacterValues> = {},
) {
  const at = await sampleTable();
  const { pc } = build(
    BUILT_IN,
    v.parse(creationSchema, { name: 'Hero', community: 'Wanderborne', ...choices }),
  );
  await at.play.play(
    saving.create(toSheetId('hero'), { ...pc, hope: filled(MAX_HOPE), ...change }, at.table().id),
  );
  const hero = () => at.pc('Hero');
  return { ...at, hero, stat: (stat: Stat) => statOf(hero(), stat).value };
}
