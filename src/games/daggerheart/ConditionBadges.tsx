import { hasCondition } from '@/rules/core/sheet/conditions';
import {
  conditionsOf,
  isStressedOut,
  type Creature,
} from '@/rules/daggerheart/character/conditions';
import { Status } from '@/widgets/display/text';

export function ConditionBadges({ creature }: { creature: Creature }) {
  const isFromStress = isStressedOut(creature) && !hasCondition(creature, 'Vulnerable');
  return (
    <>
      {isFromStress && <Status>Vulnerable: Stress is full</Status>}
      {conditionsOf(creature)
        .filter((name) => name !== 'Vulnerable' || !isFromStress)
        .map((name) => (
          <Status key={name}>{name}</Status>
        ))}
    </>
  );
}
