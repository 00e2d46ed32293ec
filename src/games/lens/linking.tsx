import type { Linking } from '@/games/game';
import { memberOf } from '@/rules/core/collections';
import { facesOf } from '@/rules/core/dice/dice';
import { combatOf } from '@/rules/core/table/combat';
import { listed } from '@/rules/core/words';
import { attempts, sendDamage } from '@/rules/lens/attempts';
import { challenges, setRival, setTarget } from '@/rules/lens/challenge';
import { characters, type Character } from '@/rules/lens/character';
import { actingOrder } from '@/rules/lens/skirmish';
import { successesOf } from '@/rules/lens/successes';
import { rollingWith } from '@/rules/lens/suggestions';
import { ASPECTS, QUALITIES } from '@/rules/lens/terms';
import { useGameState } from '@/stores/sheets';
import { DefenceOwed } from './DefenceOwed';
import { Defend } from './Defend';
import { useRollDraft } from './roll/draft';

export const linking: Linking = {
  calls: () => QUALITIES,
  useCall(id) {
    const pc = characters.get(useGameState(), id);
    const { open } = useRollDraft(id);
    return (call) => {
      const quality = memberOf(QUALITIES, call) ?? 'agility';
      open({
        ...rollingWith(pc.abilities.find((ability) => ability.quality === quality)),
        quality,
      });
    };
  },
  judge: setTarget,
  opposed: {
    callFor: (roll) => {
      const state = challenges.is(roll) ? challenges.parse(roll).state : null;
      return state?.setup.isOpposed && state.rival === null ? state.setup.quality : null;
    },
    settle: (own, theirs) => {
      const { dice, state } = challenges.parse(theirs);
      const target = state.target ?? challenges.parse(own).state.target;
      return target === null
        ? null
        : setRival(own, successesOf(facesOf(dice), state.tweaks, target));
    },
  },
  harms: {
    kinds: ASPECTS,
    amount: 'Damage',
    send: (source, targets, { amount, kind }) =>
      sendDamage(source, targets, amount, memberOf(ASPECTS, kind) ?? 'body'),
  },
  respondTo: (attempt) => (attempts.dataOf(attempt).type === 'threat' ? Defend : null),
  FollowThrough: DefenceOwed,
  turnLine(gameState, table, own) {
    const { encounter, round } = combatOf(gameState, table);
    if (encounter === null) return null;
    const { before, after, unrolled } = actingOrder(characters.inLog(gameState, table));
    if (unrolled.some(({ id }) => own.includes(id)))
      return { text: `Round ${round}: roll initiative`, isOurs: true };
    if (before.length + after.length === 0)
      return { text: `Round ${round}: waiting for initiative`, isOurs: false };
    const namesOf = (side: readonly Character[]) =>
      listed(side.map(({ id, name }) => (own.includes(id) ? 'you' : name)));
    const sides = [namesOf(before), 'the foes', namesOf(after)].filter(Boolean);
    return { text: `Round ${round}: ${sides.join(', then ')}`, isOurs: false };
  },
};
