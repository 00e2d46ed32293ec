import { Act } from '@/games/shared/acting';
import { dotted } from '@/rules/core/words';
import { DURATION_NAMES } from '@/rules/daggerheart/abilities/ability';
import { endSpell } from '@/rules/daggerheart/abilities/grants';
import type { Adversary } from '@/rules/daggerheart/gm/adversary';
import { ListRow } from '@/widgets/layout/ListRow';
import { describeRules } from '../ability-wording';

/** What characters' abilities have put on a foe. DH-16: ending a temporary one costs a Fear. */
export function FoeGrants({ foe }: { foe: Adversary }) {
  return foe.activeSpells.map(({ id, name, duration, grant }) => (
    <ListRow
      key={id}
      name={name}
      detail={dotted(DURATION_NAMES[duration], ...describeRules(grant ?? {}))}
    >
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
