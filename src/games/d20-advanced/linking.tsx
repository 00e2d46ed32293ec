import type { HarmProps, Linking } from '@/games/game';
import { RollForm } from '@/games/shared/roll/RollForm';
import { memberOf } from '@/rules/core/collections';
import { capitalise } from '@/rules/core/words';
import { setNumber } from '@/rules/d20-advanced/rolls';
import { setupOf } from '@/rules/d20-advanced/setup';
import { ABILITIES, RESISTANCES } from '@/rules/d20-advanced/terms';
import { useBound } from '@/widgets/forms/bind';
import { useRollDraft } from './roll/draft';
import { ROLL_KIT } from './roll/kit';

/** The attack or the effect was rolled on the GM's device. Here it meets a Resistance, and any Combat Dice. */
function Harm({ id, kind, amount, onDone }: HarmProps) {
  const { showResult } = useRollDraft(id);
  const setup = useBound(
    setupOf({
      kind: 'resist',
      resistance: memberOf(RESISTANCES, kind),
      number: amount,
    }),
  );
  function done() {
    onDone();
    showResult();
  }
  return <RollForm kit={ROLL_KIT} id={id} inline {...setup} onRolled={done} />;
}

export const linking: Linking = {
  calls: [...ABILITIES, ...RESISTANCES],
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
    describe: (kind, total) => `${total ?? 'a roll'} against ${capitalise(kind)}`,
    Form: Harm,
  },
};
