import type { HarmProps, Linking } from '@/games/game';
import { describeDamage } from '@/games/shared/harm-wording';
import { checks, setThreshold } from '@/rules/obscured/check';
import { creatureOf } from '@/rules/obscured/creature';
import { ATTRIBUTES, DAMAGE_TYPES } from '@/rules/obscured/terms';
import { useSheets } from '@/stores/sheets';
import { useSetup } from './roll/draft';
import { DamageForm } from './Vitals';

function Harm({ id, kind, amount, onDone }: HarmProps) {
  return (
    <DamageForm
      creature={creatureOf(useSheets(), id)}
      known={{ amount, type: DAMAGE_TYPES.find((each) => each === kind) ?? null }}
      onDone={onDone}
    />
  );
}

export const linking: Linking = {
  calls: ATTRIBUTES,
  useCall(id) {
    const { open } = useSetup(id);
    return (call) =>
      open({ kind: 'reactive', attribute: ATTRIBUTES.find((each) => each === call) });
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
