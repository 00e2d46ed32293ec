import { Check, RefreshCw, Swords, X } from 'lucide-react';
import { useState } from 'react';
import { Act } from '@/games/shared/acting';
import { LateBonus } from '@/games/shared/roll/LateBonus';
import type { Thread } from '@/rules/core/journal/thread';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { capitalise } from '@/rules/core/words';
import { damageTypesOf, type Attack } from '@/rules/daggerheart/harm/damage-roll';
import { risks } from '@/rules/daggerheart/harm/death';
import { boostsOffered } from '@/rules/daggerheart/harm/strike';
import { SIDES } from '@/rules/daggerheart/roll/duality';
import { goOnToDamage, nextSteps, type NextSteps } from '@/rules/daggerheart/roll/next-steps';
import { useDispatch } from '@/stores/dispatch';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { useBound } from '@/widgets/forms/bind';
import { Form } from '@/widgets/forms/Form';
import { OptionalNumberField } from '@/widgets/forms/ParsedField';
import { Segments } from '@/widgets/forms/Segments';
import { StepRow } from '@/widgets/rolls/StepRow';
import { FeatureChips } from '../FeatureChips';
import { SplitWinnings } from '../sheet/DeathMove';
import { formatPrice } from '../wording';

function DamageStep({
  roll,
  steps,
  attack,
}: {
  roll: RollRecord;
  steps: NextSteps;
  attack: Attack;
}) {
  const dispatch = useDispatch();
  const gameState = useGameState();
  const boosts = useBound<string[]>([]);
  const types = damageTypesOf(attack);
  const [type, setType] = useState(attack.strikes[0]?.type ?? 'physical');
  const [partnerDamage, setPartnerDamage] = useState<number | null>(null);
  return (
    <Form
      onSubmit={() =>
        dispatch(
          ...goOnToDamage(roll, steps, {
            type,
            boosts: boosts.value,
            partnerDamage: partnerDamage ?? undefined,
          }),
        )
      }
      className="w-full space-y-2"
    >
      {attack.absentPartner !== null && (
        <OptionalNumberField
          label={`${attack.absentPartner}’s damage${attack.critical ? ', as a critical' : ''}`}
          min={0}
          max={999}
          value={partnerDamage}
          onChange={setPartnerDamage}
        />
      )}
      <div className="flex flex-wrap items-end gap-1.5 empty:hidden">
        <FeatureChips
          offers={attack.strikes.flatMap((strike) => boostsOffered(gameState, strike))}
          {...boosts}
        />
      </div>
      {types.length > 1 && (
        <Segments label="Deal it all as" options={types} value={type} onChange={setType} />
      )}
      <Button type="submit" look="primary" icon={Swords} className="min-h-12 w-full">
        Roll damage{attack.critical && ', as a critical'}
      </Button>
    </Form>
  );
}

interface StepsProps {
  roll: RollRecord;
  thread: Thread;
  /** On the GM's screen, which leaves the roller's own choices to them. */
  isJudging?: boolean;
}

/** What the rules say can be done next with a roll. */
export function Steps({ roll, thread, isJudging }: StepsProps) {
  const steps = nextSteps({ ...useGameState(), rolls: thread.rolls }, roll);
  const { changes, keep, call, addBonus, attack, hearChosen, dealTo } = isJudging
    ? { ...steps, changes: [], keep: null, attack: null }
    : steps;
  if (risks.is(roll) && roll.awaits) return <SplitWinnings roll={roll} />;
  return (
    <StepRow key={roll.id}>
      {changes.map(({ feature, does, action }) => (
        <Act key={`${feature.id} ${does}`} icon={RefreshCw} action={action}>
          {[`${feature.name}: ${does}`, formatPrice(feature)].filter(Boolean).join(', ')}
        </Act>
      ))}
      {keep && (
        <Act look={attack ? 'plain' : 'primary'} action={keep}>
          Keep
        </Act>
      )}
      {hearChosen && (
        <StepRow label="The chosen roll was">
          {SIDES.map((side) => (
            <Act key={side} action={hearChosen(side)}>
              {side === 'critical' ? 'A critical' : `With ${capitalise(side)}`}
            </Act>
          ))}
        </StepRow>
      )}
      {dealTo.length > 0 && (
        <StepRow label="Deal it to">
          {dealTo.map(({ name, action }) => (
            <Act key={name} action={action}>
              {name}
            </Act>
          ))}
        </StepRow>
      )}
      {attack && <DamageStep roll={roll} steps={steps} attack={attack} />}
      {call && (
        <>
          <Act look="quiet" icon={Check} action={call(true)}>
            {attack ? 'It hit' : 'Passed'}
          </Act>
          <Act look="quiet" icon={X} action={call(false)}>
            {attack ? 'Missed' : 'Failed'}
          </Act>
        </>
      )}
      {addBonus && <LateBonus add={addBonus} />}
    </StepRow>
  );
}
