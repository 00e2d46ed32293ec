import * as v from 'valibot';
import { afterIntents, type SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { landed, type Target } from '@/rules/core/attempt/attempt';
import { declare } from '@/rules/core/attempt/making';
import { definePublicFoes } from '@/rules/core/attempt/public-foes';
import { ASKS, defineResolver, type Resolution } from '@/rules/core/attempt/resolver';
import { unique } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { plural, sum, times } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { flag, maybe, namedSchema } from '@/rules/core/sheet/schema';
import { dotted, listed } from '@/rules/core/words';
import { characters } from './character/character';
import { marksOf, sufferHarm } from './character/harm';
import { isOut, isWorking, requireInScene, wearDown } from './character/merits';
import { putAspect } from './gm/aspects';
import { foes, opponents, type Opponent } from './gm/table';
import { HARM_TYPES, TROUBLES, type HarmType, type Trouble } from './terms';

const attemptData = v.variant('type', [
  /** A character's attack that has not missed. `rank` is its effect's place in the list. */
  v.object({
    type: v.literal('attack'),
    rank: v.number(),
    extraMarks: v.number(),
    /** The harm of each extra mark. Without it, they are of the attack's own. */
    extraHarms: v.optional(v.array(v.picklist(HARM_TYPES))),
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

/** WG-17, WG-18, WG-27: the effect sets the marks, and each Damaging adds one of its own harm. */
function marksByHarm({ rank, harm, extraMarks, extraHarms }: Strike, foe?: Opponent) {
  const extras = extraHarms ?? times(extraMarks, () => harm);
  return unique([harm, ...extras]).map((type) => {
    const isResisted = foe?.resistant.includes(type) ?? false;
    const isVulnerable = foe?.vulnerable.includes(type) ?? false;
    const extra = extras.filter((each) => each === type).length;
    // A vulnerability adds its rank once, and a resistance stops every extra mark.
    const unresisted = isResisted ? 0 : extra;
    const marks =
      type === harm
        ? marksOf(rank, isVulnerable, isResisted) + unresisted
        : marksOf(unresisted, isVulnerable, false);
    return { type, marks, isResisted };
  });
}

export const describeStrike = (strike: Strike) =>
  listed(marksByHarm(strike).map(({ type, marks }) => `${plural(marks, 'mark')} of ${type} harm`));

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
  const parts = marksByHarm(strike, foe);
  const marks = sum(parts.map((part) => part.marks));
  const resisted = parts.filter((part) => part.isResisted).map(({ type }) => type);
  const worn = merit ? wearDown(foe, merit, marks, 'mark') : [];
  const after = opponents.get({ sheets: afterIntents(gameState.sheets, worn) }, foe.id);
  const aspect = strike.aspect && !isResisted ? putAspect(gameState, foe.id, strike.aspect) : [];
  return {
    verdict: landed(
      dotted(
        plural(marks, 'mark'),
        resisted.length > 0 && `resists ${listed(resisted)}`,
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
      : dotted(describeStrike(data), data.aspect?.name),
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
    run: (context) => {
      const foe = opponents.find(context, source);
      if (foe) requireInScene(foe);
      return declare(
        context,
        source,
        'Harm',
        attempts.on(targets, { type: 'harm', trouble, harm }),
      );
    },
  }),
);

export const publicFoes = definePublicFoes(foes.at, (foe) => ({
  conditions: [],
  isDown: isOut(foe),
}));
