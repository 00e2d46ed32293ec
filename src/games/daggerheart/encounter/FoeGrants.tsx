import { Act } from '@/games/shared/acting';
import { dotted } from '@/rules/core/words';
import { endSpell } from '@/rules/daggerheart/abilities/feature-state';
import { abilitiesAt } from '@/rules/daggerheart/abilities/in-play';
import { sufferForActing } from '@/rules/daggerheart/abilities/use-feature';
import { describeRules } from '@/rules/daggerheart/abilities/wording/abilities';
import { describeDuration } from '@/rules/daggerheart/abilities/wording/steps';
import type { Adversary } from '@/rules/daggerheart/foes/adversary';
import { ListRow } from '@/widgets/layout/ListRow';

/** What characters' abilities have put on a foe. DH-16: ending a temporary one costs a Fear. */
export function FoeGrants({ foe }: { foe: Adversary }) {
  return foe.activeSpells.map(({ id, name, duration, grant }) => (
    <ListRow
      key={id}
      name={name}
      detail={dotted(describeDuration(grant ?? { duration }), ...describeRules(grant ?? {}))}
    >
      {abilitiesAt(foe, 'acts')
        .filter(({ feature }) => feature.id === id)
        .map(({ key }) => (
          <Act
            key={key}
            aria-label={`It acts: ${name}, ${foe.name}`}
            action={sufferForActing(foe.id, key)}
          >
            It acts
          </Act>
        ))}
      {duration === 'temporary' && (
        <Act
          aria-label={`End for 1 Fear: ${name}, ${foe.name}`}
          action={endSpell(foe.id, id, 'gm')}
        >
          End for 1 Fear
        </Act>
      )}
      <Act aria-label={`End ${name}, ${foe.name}`} action={endSpell(foe.id, id, 'caster')}>
        End
      </Act>
    </ListRow>
  ));
}
