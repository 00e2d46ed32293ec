import type { Linking } from '@/games/game';
import { turnLineFor } from '@/games/shared/encounter/Combat';
import { memberOf } from '@/rules/core/collections';
import { sendRoll } from '@/rules/d20-advanced/attempts';
import { turns } from '@/rules/d20-advanced/combat';
import { setNumber } from '@/rules/d20-advanced/rolls';
import { ABILITIES, RESISTANCES } from '@/rules/d20-advanced/terms';
import { useRollDraft } from './roll/draft';

export const linking: Linking = {
  calls: () => [...ABILITIES, ...RESISTANCES],
  useCall(id) {
    const { open } = useRollDraft(id);
    return (call) => {
      const ability = memberOf(ABILITIES, call);
      const resistance = memberOf(RESISTANCES, call) ?? 'defense';
      open({ basis: ability ? { type: 'ability', ability } : { type: 'resistance', resistance } });
    };
  },
  judge: setNumber,
  harms: {
    kinds: RESISTANCES,
    amount: 'Total rolled',
    send: (source, targets, { amount, kind }) =>
      sendRoll(source, targets, amount, memberOf(RESISTANCES, kind) ?? 'defense'),
  },
  turnLine: turnLineFor(turns),
};
