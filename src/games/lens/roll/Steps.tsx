import { Clover, Sword } from 'lucide-react';
import { Act } from '@/games/shared/acting';
import { useAllies } from '@/games/shared/allies';
import { DamageSteps } from '@/games/shared/roll/DamageSteps';
import { NumberStep } from '@/games/shared/roll/NumberStep';
import type { Die } from '@/rules/core/dice/dice';
import { formatFormula } from '@/rules/core/dice/notation';
import { signed } from '@/rules/core/numbers';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { hostSheet } from '@/rules/core/sheet/sheet';
import {
  challenges,
  chooseSacrifice,
  hasSucceeded,
  placementsWith,
  placeTweak,
  setRival,
  setTarget,
  successesIn,
  topDie,
  type Fortune,
} from '@/rules/lens/challenge';
import { characters, type Character } from '@/rules/lens/character';
import { foes } from '@/rules/lens/foe';
import { damageRolls, rollDamage, sufferDamage } from '@/rules/lens/harm';
import { useDispatch } from '@/stores/dispatch';
import { useGameState } from '@/stores/sheets';
import { useBound } from '@/widgets/forms/bind';
import { Segments } from '@/widgets/forms/Segments';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { StepRow } from '@/widgets/rolls/StepRow';

interface StepProps {
  roll: RollRecord;
}

const dieOption = ({ sides, face }: Die, id: number) => ({ id, label: `${face} (d${sides})` });
const OFF = -1;

function Placements({ roll }: StepProps) {
  const dispatch = useDispatch();
  const challenge = challenges.parse(roll);
  return challenge.state.tweaks.map((tweak, at) => {
    const options = [...roll.dice.map(dieOption), { id: OFF, label: 'None' }].filter(
      ({ id }) => placementsWith(challenge, at, id === OFF ? null : id).length > 0,
    );
    if (options.length < 2) return null;
    return (
      <Segments
        key={at}
        label={`${tweak.label} ${signed(tweak.value)} goes on`}
        options={options}
        value={tweak.die ?? OFF}
        onChange={(die) => dispatch(placeTweak(roll, at, die === OFF ? null : die))}
      />
    );
  });
}

function FortuneForm({ roll, pc, onDone }: StepProps & { pc: Character; onDone: () => void }) {
  const die = useBound(
    Math.max(
      0,
      roll.dice.findLastIndex(({ dropped }) => dropped),
    ),
  );
  const patrons = [pc, ...useAllies(characters, pc)].filter(({ favor }) => favor.value > 0);
  const paying = (pool: Fortune['pool'], payer = pc.id) => ({
    action: topDie(roll, die.value, { pool, payer }),
    onDone,
  });
  return (
    <>
      <Segments label="Set to its top face" options={roll.dice.map(dieOption)} {...die} />
      <StepRow>
        <Act look="primary" {...paying('luck')}>
          Spend 1 LUCK
        </Act>
        <Act {...paying('void')}>Gain 1 VOID</Act>
        {patrons.map(({ id, name }) => (
          <Act key={id} {...paying('favor', id)}>
            Spend 1 of {name}’s FAVOR
          </Act>
        ))}
      </StepRow>
    </>
  );
}

function Choices({ roll }: StepProps) {
  const dispatch = useDispatch();
  const challenge = challenges.parse(roll);
  const { setup, rival } = challenge.state;
  const hasWon = hasSucceeded(challenge);
  const isLost = !hasWon && roll.stage === 'settled' && successesIn(challenge) !== null;
  return (
    <>
      {setup.isOpposed && (
        <Segments
          label="Their successes"
          options={[0, 1, 2, 3]}
          value={rival ?? OFF}
          onChange={(count) => dispatch(setRival(roll, count))}
        />
      )}
      <StepRow>
        {roll.awaits === 'choice' && (
          <>
            <Act look="primary" action={chooseSacrifice(roll, 'cost')}>
              Succeed at a cost
            </Act>
            <Act action={chooseSacrifice(roll, 'fail')}>Just fail</Act>
          </>
        )}
        {setup.purpose === 'attack' && hasWon && (
          <Act look="primary" icon={Sword} action={rollDamage(roll)}>
            Roll damage
          </Act>
        )}
        {setup.purpose === 'attack' && roll.outcome === 'triumph' && (
          <Act action={rollDamage(roll, true)}>Maximum damage</Act>
        )}
        {setup.incoming && isLost && (
          <Act look="danger" action={sufferDamage(roll)}>
            Take its {formatFormula(setup.incoming)}
          </Act>
        )}
      </StepRow>
    </>
  );
}

export function Steps({ roll }: StepProps) {
  const gameState = useGameState();
  const pc = characters.find(gameState, roll.actor);
  if (damageRolls.is(roll)) {
    const host = hostSheet(gameState.sheets, roll.actor)?.id ?? roll.actor;
    return (
      <DamageSteps
        rolls={damageRolls}
        roll={roll}
        victims={[...foes.at(gameState, host), ...characters.inLog(gameState, host)]}
      />
    );
  }
  if (!challenges.is(roll) || !pc) return null;
  return (
    <>
      <Choices roll={roll} />
      <Placements roll={roll} />
      <StepRow>
        <DialogButton title="Tweak a die" look="quiet" icon={Clover}>
          {(close) => <FortuneForm roll={roll} pc={pc} onDone={close} />}
        </DialogButton>
        <NumberStep
          label="Target Number"
          isNeeded={roll.outcome === null}
          act={(target) => setTarget(roll, target)}
        />
      </StepRow>
    </>
  );
}
