import type { HarmProps, Linking } from '@/games/game';
import { describeDamage } from '@/games/shared/link/harm-wording';
import { memberOf } from '@/rules/core/collections';
import { checks, setThreshold } from '@/rules/obscured/check';
import { creatureOf } from '@/rules/obscured/creature';
import { ATTRIBUTES, DAMAGE_TYPES } from '@/rules/obscured/terms';
import { useGameState } from '@/stores/sheets';
import { DamageForm } from './DamageForm';
import { useRollDraft } from './roll/draft';

function Harm({ id, kind, amount, onDone }: HarmProps) {
  return (
    <DamageForm
      creature={creatureOf(useGameState(), id)}
      known={{ amount, type: memberOf(DAMAGE_TYPES, kind) ?? null }}
      onDone={onDone}
    />
  );
}

export const linking: Linking = {
  calls: ATTRIBUTES,
  useCall(id) {
    const { open } = useRollDraft(id);
    return (call) => open({ kind: 'reactive', attribute: memberOf(ATTRIBUTES, call) });
  },
  judge: setThreshold,
  opposed: {
    callFor: (roll) => {
      const plan = checks.is(roll) ? checks.parse(roll).state.plan : null;
      return plan?.kind === 'opposed' && roll.outcome === null ? plan.attribute : null;
    },
    settle: (own, { total }) => (total === null ? null : setThreshold(own, total)),
  },
  harms: { kinds: DAMAGE_TYPES, amount: 'Damage', describe: describeDamage, Form: Harm },
};
