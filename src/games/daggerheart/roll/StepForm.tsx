import { Swords } from 'lucide-react';
import { useState } from 'react';
import { ActForm } from '@/games/shared/acting';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { damageTypesOf } from '@/rules/daggerheart/harm/damage-roll';
import { boostsOffered } from '@/rules/daggerheart/harm/strike';
import type {
  DaggerheartForm,
  StrikeForm,
  VictimForm,
  WinningsForm,
} from '@/rules/daggerheart/roll/next-steps';
import { useIsRemote } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { Hint } from '@/widgets/display/text';
import { useBound } from '@/widgets/forms/bind';
import { OptionalNumberField } from '@/widgets/forms/ParsedField';
import { Segments } from '@/widgets/forms/Segments';
import { Stepper } from '@/widgets/forms/Stepper';
import { scrollIntoView } from '@/widgets/layout/scroll';
import { FeatureChips } from '../FeatureChips';
import { TakeDamage } from '../TakeDamage';

function Damage({ attack, moves }: StrikeForm) {
  const gameState = useGameState();
  const boosts = useBound<string[]>([]);
  const types = damageTypesOf(attack);
  const [type, setType] = useState(attack.strikes[0]?.type ?? 'physical');
  const [partnerDamage, setPartnerDamage] = useState<number | null>(null);
  return (
    <ActForm
      action={moves({ type, boosts: boosts.value, partnerDamage: partnerDamage ?? undefined })}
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
    </ActForm>
  );
}

function Winnings({ won, likeliest, move }: WinningsForm) {
  const hp = useBound(likeliest);
  return (
    <ActForm
      action={move(hp.value)}
      submit={`Clear ${hp.value} HP and ${won - hp.value} Stress`}
      className="w-full space-y-2.5"
    >
      <Stepper label={`HP, of ${won} to share`} min={1} max={won} {...hp} />
    </ActForm>
  );
}

function Victim({ pc, amount, damageType, roll }: VictimForm & { roll: RollRecord }) {
  const isRemote = useIsRemote(pc.log);
  return (
    <div ref={scrollIntoView} className="w-full space-y-2">
      <Hint>{isRemote(pc.id) ? `Or take it here for ${pc.name}:` : `${pc.name} takes it:`}</Hint>
      <TakeDamage
        key={`${pc.id} ${amount}`}
        pc={pc}
        known={{ amount, type: damageType }}
        from={roll}
      />
    </div>
  );
}

export function StepForm({ form, roll }: { form: DaggerheartForm; roll: RollRecord }) {
  switch (form.type) {
    case 'damage':
      return <Damage {...form} />;
    case 'winnings':
      return <Winnings {...form} />;
    case 'victim':
      return <Victim {...form} roll={roll} />;
  }
}
