import { useLocation } from 'wouter';
import type { HarmProps, Linking } from '@/games/game';
import { playPath } from '@/games/shared/paths';
import { capitalise } from '@/rules/core/words';
import { characters } from '@/rules/d20-advanced/combatant';
import { setNumber } from '@/rules/d20-advanced/rolls';
import { setupOf } from '@/rules/d20-advanced/setup';
import { ABILITIES, RESISTANCES } from '@/rules/d20-advanced/terms';
import { useSheets } from '@/stores/sheets';
import { useBound } from '@/widgets/bind';
import { ContestForm } from './roll/ContestForm';
import { useSetup } from './roll/draft';

/** The attack or the effect was rolled on the GM's device. Here it meets a Resistance, and any Combat Dice. */
function Harm({ id, kind, amount, onDone }: HarmProps) {
  const [, navigate] = useLocation();
  const setup = useBound(
    setupOf({
      kind: 'resist',
      resistance: RESISTANCES.find((each) => each === kind),
      number: amount,
    }),
  );
  function showResult() {
    onDone();
    navigate(playPath(id, 'roll'));
  }
  return (
    <ContestForm who={characters.get(useSheets(), id)} inline {...setup} onDone={showResult} />
  );
}

export const linking: Linking = {
  calls: [...ABILITIES, ...RESISTANCES],
  useCall(id) {
    const { open } = useSetup(id);
    return (call) => {
      const ability = ABILITIES.find((each) => each === call);
      const resistance = RESISTANCES.find((each) => each === call) ?? 'defense';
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
