import { Split, Swords } from 'lucide';
import { useState } from 'react';
import { ActForm } from '@/games/shared/acting';
import { TargetChips } from '@/games/shared/attempt/TargetChips';
import { targetOf } from '@/rules/core/attempt/attempt';
import { dotted } from '@/rules/core/words';
import { formatPrice } from '@/rules/daggerheart/abilities/costs';
import { damageTypesOf } from '@/rules/daggerheart/harm/attack';
import { boostsOffered } from '@/rules/daggerheart/harm/strike';
import type {
  DaggerheartForm,
  SpreadForm,
  StrikeForm,
  WinningsForm,
} from '@/rules/daggerheart/roll/step-forms';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { useBound } from '@/widgets/forms/bind';
import { OptionalNumberField } from '@/widgets/forms/ParsedField';
import { Segments } from '@/widgets/forms/Segments';
import { Stepper } from '@/widgets/forms/Stepper';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { AbilityButton } from '../AbilityButtons';
import { FeatureChips } from '../FeatureChips';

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
          offers={attack.strikes
            .flatMap((strike) => boostsOffered(gameState, strike))
            .map((offer) =>
              attack.strikes.length > 1
                ? { ...offer, name: `${offer.name}, ${offer.owner}` }
                : offer,
            )}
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

function Spread({ usable: { name, ability }, most, candidates, move }: SpreadForm) {
  const [targets, setTargets] = useState(candidates.length === 1 ? candidates.map(targetOf) : []);
  const title = dotted(name, formatPrice(ability.cost, ability.pool));
  return (
    <DialogButton title={title} icon={Split}>
      {(close) => (
        <ActForm action={move(targets)} submit={`Use ${name}`} onDone={close}>
          <TargetChips
            label="The same roll also reaches"
            candidates={candidates}
            everyone={most >= candidates.length ? candidates : []}
            value={targets}
            onChange={(picked) => setTargets(picked.slice(-most))}
          />
        </ActForm>
      )}
    </DialogButton>
  );
}

export function StepForm({ form }: { form: DaggerheartForm }) {
  switch (form.type) {
    case 'damage':
      return <Damage {...form} />;
    case 'ability':
      return <AbilityButton {...form} />;
    case 'spread':
      return <Spread {...form} />;
    case 'winnings':
      return <Winnings {...form} />;
  }
}
