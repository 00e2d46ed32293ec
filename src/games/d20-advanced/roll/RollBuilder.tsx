import { SetupScreen } from '@/games/shared/roll/SetupScreen';
import type { SheetId } from '@/rules/core/ids';
import { hostOf } from '@/rules/core/sheet/sheet';
import { characters } from '@/rules/d20-advanced/combatant';
import { KINDS } from '@/rules/d20-advanced/setup';
import { useGameState } from '@/stores/sheets';
import { ContestForm } from './ContestForm';
import { keptOf, likelySetup, useSetup } from './draft';
import { Steps } from './Steps';

export function RollBuilder({ id }: { id: SheetId }) {
  const gameState = useGameState();
  const pc = characters.get(gameState, id);
  const draft = useSetup(id);
  return (
    <SetupScreen
      id={id}
      // Anyone's roll may be one to interrupt.
      rollsOf={hostOf(pc.log)}
      modes={KINDS}
      draft={draft}
      value={draft.setup.kind}
      onChange={(kind) => draft.change(likelySetup(gameState, pc, kind))}
      steps={(roll) => <Steps roll={roll} />}
    >
      <ContestForm
        who={pc}
        value={draft.setup}
        onChange={draft.change}
        onDone={() => draft.finish(keptOf(draft.setup))}
      />
    </SetupScreen>
  );
}
