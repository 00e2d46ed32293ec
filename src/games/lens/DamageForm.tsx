import { ActForm } from '@/games/shared/acting';
import { plain, signed } from '@/rules/core/numbers';
import { dotted } from '@/rules/core/words';
import { blockOf, qualityTerm, soakOf, type Character } from '@/rules/lens/character';
import { poolsOf, type Foe } from '@/rules/lens/foe';
import {
  describeLoss,
  foeLoss,
  harmOf,
  PLAIN_BLOW,
  takeDamage,
  type Blow,
} from '@/rules/lens/harm';
import { momentumCost } from '@/rules/lens/skirmish';
import { ASPECTS } from '@/rules/lens/terms';
import { useGameState } from '@/stores/sheets';
import { Chip } from '@/widgets/buttons/Chip';
import { Preview } from '@/widgets/display/text';
import { asChip, useBound, useFields } from '@/widgets/forms/bind';
import { OptionalNumberField } from '@/widgets/forms/ParsedField';
import { Segments } from '@/widgets/forms/Segments';
import { aspectOptions } from './looks';

function describeHarm(pc: Character, blow: Blow) {
  const { stopped, goesZero } = harmOf(pc, blow);
  return {
    loss: describeLoss(pc, blow),
    note: dotted(
      stopped !== 0 && `${plain(stopped)} stopped`,
      goesZero && 'Going Zero: any excess is dropped',
    ),
  };
}

interface DamageFormProps {
  victim: Character | Foe;

  onDone: () => void;
}

/** Shows what damage would do, then does it. */
export function DamageForm({ victim, onDone }: DamageFormProps) {
  const [typed, field] = useFields<Omit<Blow, 'amount'>>(PLAIN_BLOW);
  const amount = useBound<number | null>(null);
  const blow = { ...typed, amount: amount.value ?? 0 };
  const gameState = useGameState();
  const isFoe = 'tier' in victim;
  const aspects = isFoe ? poolsOf(victim) : ASPECTS;
  const { loss, note } = isFoe
    ? {
        loss: `−${foeLoss(victim, blow.amount, blow.aspect)} ${blow.aspect.toUpperCase()}`,
        note: '',
      }
    : describeHarm(victim, blow);

  return (
    <ActForm action={takeDamage(victim.id, blow)} submit="Apply damage" onDone={onDone}>
      <OptionalNumberField label="Damage" autoFocus min={0} max={999} {...amount} />
      {aspects.length > 1 && (
        <Segments label="To" options={aspectOptions(aspects)} {...field('aspect')} />
      )}
      {!isFoe && (
        <div className="flex flex-wrap gap-1.5 *:grow">
          {soakOf(victim).value > 0 && blow.aspect === 'body' && (
            <Chip detail={soakOf(victim).value} {...asChip(field('soaks'))}>
              Soak
            </Chip>
          )}
          {blockOf(victim) > 0 && (
            <Chip
              detail={dotted(String(blockOf(victim)), momentumCost(gameState, victim))}
              {...asChip(field('blocks'))}
            >
              Block
            </Chip>
          )}
          <Chip
            detail={signed(qualityTerm(victim, 'endurance').value)}
            {...asChip(field('endures'))}
          >
            Endurance
          </Chip>
        </div>
      )}
      {blow.amount > 0 && <Preview note={note}>{loss}</Preview>}
    </ActForm>
  );
}
