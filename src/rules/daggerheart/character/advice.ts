import { action } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { cached } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { listed, searchKey, uncapitalise } from '@/rules/core/words';
import { classFrom, subclassesFrom } from '../catalogue/content-records';
import { CLASSES } from '../content/classes';
import { characters, type CharacterValues } from './character';
import { SUBCLASS_CARDS, takenOf } from './levelling';
import { withSlots } from './reshape';
import { typedBonusesOf } from './typed-bonuses';

// What a sheet from an earlier version may need, now that its cards and its class play by themselves.

export interface Advice {
  key: string;
  text: string;
  /** The buttons that take it, and that pass it up. */
  answers: [string, string];
  change: Partial<CharacterValues>;
}

/** Only for a sheet that was made from the catalogue, which may have known less of its class then. */
function missingFeatures(pc: CharacterValues): Advice[] {
  const builtIn = CLASSES.find(({ name }) => name === pc.className);
  if (!builtIn || !pc.features.some(({ source }) => source === builtIn.name)) return [];

  const own = classFrom(builtIn);
  const subclass = subclassesFrom(builtIn).find(({ name }) => name === pc.subclass);
  const cards = SUBCLASS_CARDS.slice(0, 1 + takenOf(pc, 'subclass').length);
  const due = [
    own.hopeFeature ?? [],
    own.features,
    ...cards.map((card) => subclass?.[card] ?? []),
  ].flat();
  const missing = due
    .filter(({ id }) => !pc.features.some((held) => held.id === id))
    .filter(({ name }) => !pc.features.some((held) => searchKey(held.name) === searchKey(name)));
  if (missing.length === 0) return [];

  const text = `This sheet lacks ${listed(missing.map(({ name }) => name))}, which its class gives.`;
  return [
    {
      key: 'missing',
      text,
      answers: ['Add to the sheet', 'Leave it'],
      change: { features: [...pc.features, ...missing] },
    },
  ];
}

export const adviceFor = cached((pc: CharacterValues): Advice[] =>
  [
    ...typedBonusesOf(pc).map((each): Advice => ({
      ...each,
      answers: ['Remove what was typed', 'Keep it'],
    })),
    ...missingFeatures(pc),
  ].filter(({ key }) => !pc.advicePassed.includes(key)),
);

export const answerAdvice = defineMove(
  'answer-advice',
  (id: SheetId, key: string, isTaken: boolean) =>
    action(id, 'feature', (context) => {
      const pc = characters.get(context, id);
      const {
        change,
        answers: [yes, no],
      } =
        adviceFor(pc).find((each) => each.key === key) ?? refuse('That has been settled already.');
      const after = isTaken ? change : { advicePassed: [...pc.advicePassed, key] };
      return {
        title: `Sheet check: ${uncapitalise(isTaken ? yes : no)}`,
        intents: characters.on(pc).edit(pc, withSlots({ ...pc, ...after })),
      };
    }),
);
