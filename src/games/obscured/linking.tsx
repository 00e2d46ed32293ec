import type { Linking } from '@/games/game';
import { turnLineFor } from '@/games/shared/encounter/Combat';
import { memberOf } from '@/rules/core/collections';
import { sendDamage } from '@/rules/obscured/attempts';
import { checks, setThreshold } from '@/rules/obscured/check';
import { turns } from '@/rules/obscured/combat';
import { ATTRIBUTES, DAMAGE_TYPES } from '@/rules/obscured/terms';
import { useRollDraft } from './roll/draft';

export const linking: Linking = {
  calls: () => ATTRIBUTES,
  useCall(id) {
    const { open } = useRollDraft(id);
    return (call) => open({ kind: 'reactive', attribute: memberOf(ATTRIBUTES, call) });
  },
  judge: setThreshold,
  opposed: {
    callFor: (roll) => {
      const plan = checks.is(roll) ? checks.parse(roll).state.plan : null;
      return plan?.kind === 'opposed' && plan.targets.length === 0 && roll.outcome === null
        ? plan.attribute
        : null;
    },
    settle: (own, { total }) => (total === null ? null : setThreshold(own, total)),
  },
  harms: {
    kinds: DAMAGE_TYPES,
    amount: 'Damage',
    send: (source, targets, { amount, kind }) => sendDamage(source, targets, amount, kind),
  },
  turnLine: turnLineFor(turns),
};
