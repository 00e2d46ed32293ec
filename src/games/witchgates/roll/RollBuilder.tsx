import { ActForm } from '@/games/shared/acting';
import { BUILDER_CLASS } from '@/games/shared/roll/RollLayout';
import { RollScreen } from '@/games/shared/roll/RollScreen';
import { ThrowBar } from '@/games/shared/roll/ThrowBar';
import { attempt } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { capitalise, dotted } from '@/rules/core/words';
import { characters, type Character } from '@/rules/witchgates/character/character';
import { checks, previewCheck, RESULT_TONES, rollCheck } from '@/rules/witchgates/check/check';
import { poolOdds, RESULTS } from '@/rules/witchgates/check/pool';
import { setupOf } from '@/rules/witchgates/check/setup';
import { useGameState } from '@/stores/sheets';
import { Hint } from '@/widgets/display/text';
import { OddsBar } from '@/widgets/rolls/OddsBar';
import { CraftedTrack } from './CraftFields';
import { goalFor, modeOf, MODES, useRollDraft, useUsualBases, type Mode } from './draft';
import { GoalFields } from './GoalFields';
import { PoolFields } from './PoolFields';
import { Steps } from './Steps';
import { usableGoal, usableSetup } from './usable';

function CheckOdds({ plan, rulings }: ReturnType<typeof previewCheck>) {
  if (plan.drawn.includes('professional')) return <Hint>Professional: this needs no check.</Hint>;
  const odds = poolOdds(plan, rulings, plan.drawn.includes('expert-tool'));
  const slices = RESULTS.map((result) => ({
    label: capitalise(result),
    tone: RESULT_TONES[result],
    chance: odds[result],
  }));
  return <OddsBar chance={1 - odds.miss} caption="to succeed" slices={slices} />;
}

function CheckForm({ pc }: { pc: Character }) {
  const gameState = useGameState();
  const { draft, change, finish } = useRollDraft(pc.id);
  const goal = usableGoal(gameState, pc, draft.goal);
  const setup = usableSetup(gameState, pc, draft.setup, goal);
  const preview = attempt(() => previewCheck(gameState, pc, setup, goal));
  const plan = preview.ok ? preview.value.plan : null;
  const isSkipped = plan?.drawn.includes('professional');

  const usual = useUsualBases(pc);

  function done() {
    usual.remember(goal, setup.basis);
    const next = goal.type === 'attack' ? { ...goal, sideEffect: '' } : goalFor(modeOf(goal));
    finish({ goal: next, setup: setupOf({ basis: setup.basis }) });
  }

  return (
    <ActForm action={rollCheck(pc.id, setup, goal)} onDone={done} className={BUILDER_CLASS}>
      <GoalFields pc={pc} value={goal} onChange={(next) => change({ goal: next })} />
      <PoolFields pc={pc} goal={goal} value={setup} onChange={(next) => change({ setup: next })} />
      <ThrowBar
        label={isSkipped ? 'Do it' : undefined}
        detail={
          plan && !isSkipped
            ? dotted(`${plan.size}d6`, plan.cut > 0 && `cut ${plan.cut}`)
            : undefined
        }
      >
        {goal.type === 'craft' && <CraftedTrack pc={pc} design={goal.design} />}
        {preview.ok ? <CheckOdds {...preview.value} /> : <Hint>{preview.reason}</Hint>}
      </ThrowBar>
    </ActForm>
  );
}

export function RollBuilder({ id }: { id: SheetId }) {
  const pc = characters.get(useGameState(), id);
  const { draft, change, isBuilding } = useRollDraft(id);

  const usual = useUsualBases(pc);

  function changeMode(mode: Mode | 'free') {
    if (mode === 'free') return change({ isFree: true });
    const goal = goalFor(mode);
    const basis = usual.for(goal) ?? draft.setup.basis;
    change({ isFree: false, goal, setup: { ...draft.setup, basis } });
  }

  return (
    <RollScreen
      id={id}
      modes={MODES}
      value={draft.isFree ? 'free' : modeOf(draft.goal)}
      onChange={changeMode}
      isBuilding={isBuilding}
      steps={(roll, thread) => checks.is(roll) && <Steps pc={pc} roll={roll} thread={thread} />}
    >
      {() => <CheckForm pc={pc} />}
    </RollScreen>
  );
}
