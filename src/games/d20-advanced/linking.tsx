import type { HarmProps, Linking } from '@/games/game';
import { memberOf } from '@/rules/core/collections';
import { capitalise } from '@/rules/core/words';
import { characters } from '@/rules/d20-advanced/combatant';
import { setNumber } from '@/rules/d20-advanced/rolls';
import { setupOf } from '@/rules/d20-advanced/setup';
import { ABILITIES, RESISTANCES } from '@/rules/d20-advanced/terms';
import { useGameState } from '@/stores/sheets';
import { useBound } from '@/widgets/forms/bind';
import { ContestForm } from './roll/ContestForm';
import { useSetup } from './roll/draft';

/** The attack or the effect was rolled on the GM's device. Here it meets a Resistance, and any Combat Dice. */
function Harm({ id, kind, amount, onDone }: HarmProps) {
  const { showResult } = useSetup(id);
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
  return <ContestForm who={characters.get(useGameState(), id)} inline {...setup} onDone={done} />;
}

export const linking: Linking = {
  calls: [...ABILITIES, ...RESISTANCES],
  useCall(id) {
    const { open } = useSetup(id);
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
