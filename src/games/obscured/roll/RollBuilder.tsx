import { Crosshair } from 'lucide-react';
import { Act } from '@/games/shared/acting';
import { DamageSteps } from '@/games/shared/roll/DamageSteps';
import { LateBonus } from '@/games/shared/roll/LateBonus';
import { NumberStep } from '@/games/shared/roll/NumberStep';
import { SetupScreen } from '@/games/shared/roll/SetupScreen';
import { formatFormula } from '@/rules/core/dice/notation';
import type { SheetId } from '@/rules/core/ids';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { hostSheet } from '@/rules/core/sheet/sheet';
import { addBonus, checks, damageAfter, rollDamage, setThreshold } from '@/rules/obscured/check';
import { creaturesAt, hunters } from '@/rules/obscured/creature';
import { damageRolls } from '@/rules/obscured/harm';
import { canReroll, hpRolls, rerollHp } from '@/rules/obscured/hunter';
import { KINDS } from '@/rules/obscured/plan';
import { useGameState } from '@/stores/sheets';
import { StepRow } from '@/widgets/rolls/StepRow';
import { CheckForm } from './CheckForm';
import { keptOf, likelySetup, useSetup } from './draft';

function CheckSteps({ roll }: { roll: RollRecord }) {
  const check = checks.parse(roll);
  const { kind, rival, strike } = check.state.plan;
  const damage = damageAfter(check);
  const mark =
    kind === 'opposed' ? 'Their total' : kind === 'attack' ? 'Hit Threshold' : 'Threshold';
  return (
    <StepRow>
      {damage && (
        <Act look="primary" icon={Crosshair} className="basis-full" action={rollDamage(roll)}>
          Roll damage: {formatFormula(damage)}
        </Act>
      )}
      {!rival && !strike?.victim && (
        <NumberStep
          label={mark}
          isNeeded={roll.outcome === null}
          act={(value) => setThreshold(roll, value)}
        />
      )}
      <LateBonus add={(notation) => addBonus(roll, notation)} />
    </StepRow>
  );
}

export function Steps({ roll }: { roll: RollRecord }) {
  const gameState = useGameState();
  if (checks.is(roll)) return <CheckSteps roll={roll} />;
  if (damageRolls.is(roll)) {
    const victims = creaturesAt(
      gameState,
      hostSheet(gameState.sheets, roll.actor)?.id ?? roll.actor,
    );
    return <DamageSteps rolls={damageRolls} roll={roll} victims={victims} />;
  }
  if (!hpRolls.is(roll)) return null;
  return (
    <StepRow>
      {roll.dice.map(
        (die, at) =>
          canReroll(die) && (
            <Act key={at} action={rerollHp(roll, at)}>
              Reroll the {die.face}
            </Act>
          ),
      )}
    </StepRow>
  );
}

export function RollBuilder({ id }: { id: SheetId }) {
  const gameState = useGameState();
  const hunter = hunters.get(gameState, id);
  const draft = useSetup(id);
  const { setup } = draft;
  return (
    <SetupScreen
      id={id}
      modes={KINDS}
      draft={draft}
      value={setup.kind}
      onChange={(kind) => draft.change(likelySetup(gameState, hunter, kind, setup.attribute))}
      steps={(roll) => <Steps roll={roll} />}
    >
      <CheckForm
        creature={hunter}
        value={setup}
        onChange={draft.change}
        onDone={() => draft.finish(keptOf(setup))}
      />
    </SetupScreen>
  );
}
