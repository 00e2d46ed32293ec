import { Eraser, Flag } from 'lucide';
import { Act } from '@/games/shared/acting';
import { FoePanel } from '@/games/shared/encounter/Foes';
import { plural } from '@/rules/core/numbers';
import { dotted } from '@/rules/core/words';
import { groupsOf, isDefeated } from '@/rules/daggerheart/foes/adversary';
import { actorsAt } from '@/rules/daggerheart/foes/environment';
import { clearAway } from '@/rules/daggerheart/gm/gm-moves';
import { budgetOf, planOfFight, pointsSpent, scenes } from '@/rules/daggerheart/gm/preparation';
import { freeSpotlightsLeft } from '@/rules/daggerheart/gm/spotlight';
import type { Table } from '@/rules/daggerheart/gm/table';
import { useGameState } from '@/stores/sheets';
import { StepRow } from '@/widgets/rolls/StepRow';
import { ADVERSARY_KIT } from './AdversaryFields';
import { AdversaryRow } from './AdversaryRow';
import { Environments } from './Environments';
import { Arrivals } from './lazy';

function Footer({ table }: { table: Table }) {
  const gameState = useGameState();
  const all = actorsAt(gameState, table.id);
  if (all.length === 0) return null;
  return (
    <StepRow>
      {all.some(isDefeated) && (
        <Act look="quiet" icon={Eraser} action={clearAway(table.id, 'defeated')}>
          Clear the defeated
        </Act>
      )}
      <Act look="quiet" icon={Flag} action={scenes.end(table.id)}>
        End the scene
      </Act>
    </StepRow>
  );
}

export function Adversaries({ table }: { table: Table }) {
  const fight = planOfFight(useGameState(), table);
  const free = freeSpotlightsLeft(table);
  const note = dotted(
    free > 0 && plural(free, 'free spotlight'),
    fight.lines.length > 0 && `${pointsSpent(fight)} of ${budgetOf(fight).value} points`,
  );

  return (
    <FoePanel
      title="Adversaries"
      kit={ADVERSARY_KIT}
      table={table.id}
      groupsOf={groupsOf}
      note={<span className="px-1 text-xs text-soft">{note}</span>}
      form={(close) => <Arrivals table={table} onDone={close} />}
      lead={<Environments table={table} />}
      footer={<Footer table={table} />}
    >
      {(first, [, ...others]) => <AdversaryRow table={table} group={[first, ...others]} />}
    </FoePanel>
  );
}
