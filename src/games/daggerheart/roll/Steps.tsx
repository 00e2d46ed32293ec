import { Check, RefreshCw, Swords, X } from 'lucide-react';
import { useState } from 'react';
import type { RollRecord } from '@/rules/core/roll-record';
import type { Thread } from '@/rules/core/thread';
import { damageTypesOf, type Attack } from '@/rules/daggerheart/damage-roll';
import { goOnToDamage, nextSteps, type NextSteps } from '@/rules/daggerheart/next-steps';

import { useDispatch } from '@/stores/dispatch';
import { useSheets } from '@/stores/sheets';
import { Button } from '@/widgets/Button';
import { Form } from '@/widgets/Form';
import { OptionalNumberField } from '@/widgets/ParsedField';
import { Segments } from '@/widgets/Segments';
import { LateBonus } from '../../shared/LateBonus';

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
  const types = damageTypesOf(attack);
  const [type, setType] = useState(attack.strikes[0]?.type ?? 'physical');
  const [partnerDamage, setPartnerDamage] = useState<number | null>(null);
  return (
    <Form
      onSubmit={() =>
        dispatch(...goOnToDamage(roll, steps, { type, partnerDamage: partnerDamage ?? 0 }))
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
      {types.length > 1 && (
        <Segments label="Deal it all as" options={types} value={type} onChange={setType} />
      )}
      <Button type="submit" look="primary" icon={Swords} className="min-h-12 w-full">
        Roll damage{attack.critical && ', as a critical'}
      </Button>
    </Form>
  );
}

/** What the rules say can be done next with a roll. */
export function Steps({ roll, thread }: { roll: RollRecord; thread: Thread }) {
  const dispatch = useDispatch();
  const steps = nextSteps({ ...useSheets(), rolls: thread.rolls }, roll);
  const { rerolls, keep, call, addBonus, attack } = steps;
  return (
    <div key={roll.id} className="-mb-1 flex flex-wrap justify-center gap-x-1 gap-y-1.5 *:grow">
      {rerolls.map(({ name, hope, action }) => (
        <Button key={name} icon={RefreshCw} onClick={() => dispatch(action)}>
          {name}: reroll Hope die, {hope} Hope
        </Button>
      ))}
      {keep && (
        <Button look={attack ? 'plain' : 'primary'} onClick={() => dispatch(keep)}>
          Keep
        </Button>
      )}
      {attack && <DamageStep roll={roll} steps={steps} attack={attack} />}
      {call && (
        <>
          <Button look="quiet" icon={Check} onClick={() => dispatch(call(true))}>
            {attack ? 'It hit' : 'Passed'}
          </Button>
          <Button look="quiet" icon={X} onClick={() => dispatch(call(false))}>
            {attack ? 'Missed' : 'Failed'}
          </Button>
        </>
      )}
      {addBonus && <LateBonus add={addBonus} />}
    </div>
  );
}
