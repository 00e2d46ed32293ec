import * as v from 'valibot';
import { afterIntents, type SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { landed, type Target } from '@/rules/core/attempt/attempt';
import { declare } from '@/rules/core/attempt/making';
import { definePublicFoes } from '@/rules/core/attempt/public-foes';
import { ASKS, defineResolver, type Resolution } from '@/rules/core/attempt/resolver';
import type { SheetId } from '@/rules/core/ids';
import { plural } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { flag, maybe, namedSchema } from '@/rules/core/sheet/schema';
import { dotted } from '@/rules/core/words';
import { characters } from './character/character';
import { marksOf, sufferHarm } from './character/harm';
import { isOut, isWorking, wearDown } from './character/merits';
import { putAspect } from './gm/aspects';
import { foes, opponents, type Opponent } from './gm/table';
import { HARM_TYPES, TROUBLES, type HarmType, type Trouble } from './terms';

const attemptData = v.variant('type', [
  /** A character's attack that has not missed. `rank` is its effect's place in the list. */
  v.object({
    type: v.literal('attack'),
    rank: v.number(),
    extraMarks: v.number(),
    harm: v.picklist(HARM_TYPES),
    aspect: maybe(namedSchema),
  }),
  v.object({
    type: v.literal('harm'),
    trouble: v.picklist(TROUBLES),
    harm: v.picklist(HARM_TYPES),
  }),
]);
type AttemptData = v.InferOutput<typeof attemptData>;
export type Strike = Extract<AttemptData, { type: 'attack' }>;

/** WG-17: all the harm goes on one merit, which its holder picks. */
const choiceSchema = v.object({
  merit: v.string(),
  diverted: flag(),
  burns: flag(),
  shield: maybe(v.string()),
});
type Choice = v.InferOutput<typeof choiceSchema>;

/** WG-17, WG-18: the effect sets the marks. */
export function marksFrom({ rank, extraMarks, harm }: Strike, foe?: Opponent): number {
  return (
    marksOf(rank, foe?.vulnerable.includes(harm) ?? false, foe?.resistant.includes(harm) ?? false) +
    extraMarks
  );
}

/** It lands on the first merit that still works, unless the GM says otherwise. Resistance blocks a side effect. */
function resolveStrike(
  gameState: SheetState,
  foe: Opponent,
  strike: Strike,
  choice: Choice | null,
): Resolution {
  const working = foe.merits.filter(isWorking);
  const merit = working.find(({ id }) => id === choice?.merit) ?? working[0];
  const isResisted = foe.resistant.includes(strike.harm);
  const marks = marksFrom(strike, foe);
  const worn = merit ? wearDown(foe, merit, marks, 'mark') : [];
  const after = opponents.get({ sheets: afterIntents(gameState.sheets, worn) }, foe.id);
  const aspect = strike.aspect && !isResisted ? putAspect(gameState, foe.id, strike.aspect) : [];
  return {
    verdict: landed(
      dotted(
        plural(marks, 'mark'),
        isResisted && `resists ${strike.harm}`,
        isOut(after) && 'out of the scene',
      ),
    ),
    intents: [...worn, ...aspect],
    figures: { merit: foe.merits.findIndex((each) => each === merit) },
  };
}

export const attempts = defineResolver({
  data: attemptData,
  choice: choiceSchema,
  say: (data) =>
    data.type === 'harm'
      ? `${data.trouble} ${data.harm} harm`
      : dotted(`${plural(marksFrom(data), 'mark')} of ${data.harm} harm`, data.aspect?.name),
  calls: () => [],
  resolve(gameState, { data, target, choice }) {
    if (data.type === 'attack') {
      const foe = opponents.find(gameState, target);
      return foe ? resolveStrike(gameState, foe, data, choice) : null;
    }
    const pc = characters.find(gameState, target);
    if (!pc) return null;
    if (!pc.merits.some(isWorking)) return { verdict: landed('No merit is left to take it') };
    if (!choice) return ASKS;
    const { marks, intents } = sufferHarm(gameState, target, {
      ...choice,
      trouble: data.trouble,
      type: data.harm,
    });
    const merit = itemIn(pc.merits, choice.merit, 'merit');
    return {
      verdict: landed(`${plural(marks, choice.burns ? 'burn' : 'mark')} on ${merit.name}`),
      intents,
    };
  },
  offers: (gameState, { target, figures }) =>
    (opponents.find(gameState, target)?.merits ?? [])
      .filter((merit, at) => isWorking(merit) && at !== figures.merit)
      .map(({ id, name }) => ({
        label: `Put it on ${name}`,
        choice: v.parse(choiceSchema, { merit: id }),
      })),
});

/** From an opponent, or from the GM. */
export const sendHarm = defineMove(
  'send-harm',
  (source: SheetId, targets: Target[], trouble: Trouble, harm: HarmType) => ({
    actor: source,
    run: (context) =>
      declare(context, source, 'Harm', attempts.on(targets, { type: 'harm', trouble, harm })),
  }),
);

export const publicFoes = definePublicFoes(foes.at, (foe) => ({
  conditions: [],
  isDown: isOut(foe),
}));
