import { Diamond, Heart, Moon, Zap } from 'lucide';
import { ActTrack } from '@/games/shared/acting';
import { adjustTrack } from '@/rules/core/action/by-hand';
import { creatures, horrorSheets, isHunter, type Creature } from '@/rules/obscured/creature';
import { adjustFatigue, heal, takeDamage } from '@/rules/obscured/harm';
import type { TrackLook } from '@/widgets/display/Track';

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
