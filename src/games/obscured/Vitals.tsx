import { Diamond, Heart, Moon, Zap } from 'lucide-react';
import { Act, ActForm, ActTrack } from '@/games/shared/acting';
import { adjustTrack } from '@/rules/core/by-hand';
import { isTurnOf } from '@/rules/core/turns';
import { listed } from '@/rules/core/words';
import { spendTurn } from '@/rules/obscured/actions';
import { creatures, horrorSheets, isHunter, type Creature } from '@/rules/obscured/creature';
import { adjustFatigue, damageTaken, heal, takeDamage } from '@/rules/obscured/harm';
import { speedOf } from '@/rules/obscured/numbers';
import { DAMAGE_TYPES, type DamageType } from '@/rules/obscured/terms';
import { useSheets } from '@/stores/sheets';
import { useBound } from '@/widgets/bind';
import { Select } from '@/widgets/fields';
import { Preview } from '@/widgets/Panel';
import { OptionalNumberField } from '@/widgets/ParsedField';
import { StepRow } from '@/widgets/StepRow';
import type { TrackLook } from '@/widgets/Track';

export const LOOKS = {
  hp: { name: 'HP', icon: Heart, hue: 'text-red', counts: 'points' },
  charges: { name: 'Charges', icon: Zap, hue: 'text-teal', counts: 'points' },
  fatigue: { name: 'Fatigue', icon: Moon, hue: 'text-violet', counts: 'points' },
  reactions: { name: 'Reactions', icon: Diamond, hue: 'text-amber', counts: 'points' },
} satisfies Record<string, TrackLook>;

interface VitalsProps {
  creature: Creature;
  /** In a list of Horrors. */
  compact?: boolean;
}

export function Vitals({ creature, compact }: VitalsProps) {
  const { id, name } = creature;
  const shared = { compact, owner: compact ? name : undefined, size: 'size-4' };
  return (
    <>
      <ActTrack
        look={LOOKS.hp}
        track={creature.hp}
        verbs={['Heal', 'Lose']}
        {...shared}
        adjust={(by) => (by > 0 ? heal(id, by) : takeDamage(id, -by, null))}
      />
      <ActTrack
        look={LOOKS.charges}
        track={creature.charges}
        {...shared}
        adjust={(by) => adjustTrack(creatures, id, 'charges', by)}
      />
      {isHunter(creature) ? (
        <ActTrack
          look={LOOKS.fatigue}
          track={creature.fatigue}
          verbs={['Gain', 'Clear']}
          {...shared}
          adjust={(by) => adjustFatigue(id, by)}
        />
      ) : (
        <ActTrack
          look={LOOKS.reactions}
          track={creature.reactions}
          {...shared}
          adjust={(by) => adjustTrack(horrorSheets, id, 'reactions', by)}
        />
      )}
    </>
  );
}

interface DamageFormProps {
  creature: Creature;
  /** As the Overseer has sent it. */
  known?: { amount: number | null; type: DamageType | null };
  onDone: () => void;
}

export function DamageForm({ creature, known, onDone }: DamageFormProps) {
  const typed = useBound(known?.amount ?? null);
  const type = useBound(known?.type ?? null);
  const dealt = typed.value ?? 0;
  const { amount, note } = damageTaken(creature, dealt, type.value ?? '');
  return (
    <>
      <ActForm
        action={takeDamage(creature.id, dealt, type.value)}
        submit="Apply damage"
        onDone={onDone}
      >
        <div className="grid grid-cols-2 gap-2">
          <OptionalNumberField label="Damage" autoFocus={!known} min={0} max={9999} {...typed} />
          <Select label="Type" options={[null, ...DAMAGE_TYPES]} {...type} />
        </div>
        {dealt > 0 && (
          <Preview note={note}>
            −{amount} HP, leaving {Math.max(0, creature.hp.value - amount)}
          </Preview>
        )}
      </ActForm>
      <Act look="quiet" className="w-full" action={heal(creature.id, dealt)} onDone={onDone}>
        Heal that much instead
      </Act>
    </>
  );
}

/** What is left of a creature's own turn. */
export function TurnLeft({ creature }: { creature: Creature }) {
  const { id, actions, bonusActions } = creature;
  if (!isTurnOf(useSheets(), id)) return null;
  const left = [
    actions.value > 0 && 'an action',
    bonusActions.value > 0 && 'a bonus action',
  ].filter((each) => each !== false);
  return (
    <StepRow
      label={`Left this turn: ${listed(left) || 'no actions'} · speed ${speedOf(creature).value} ft`}
    >
      <Act action={spendTurn(id, 'action')}>Use action</Act>
      <Act action={spendTurn(id, 'bonus-action')}>Use bonus</Act>
      <Act action={spendTurn(id, 'sprint')}>Sprint</Act>
    </StepRow>
  );
}
