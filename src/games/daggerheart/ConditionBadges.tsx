import { hasCondition } from '@/rules/core/sheet/conditions';
import {
  conditionsOf,
  isStressedOut,
  type Creature,
} from '@/rules/daggerheart/character/conditions';
import { Badge } from '@/widgets/display/text';

export function ConditionBadges({ creature }: { creature: Creature }) {
  const isFromStress = isStressedOut(creature) && !hasCondition(creature, 'Vulnerable');
  return (
    <>
      {' '}
      {isFromStress && <Badge hue="text-amber">Vulnerable: Stress is full</Badge>}
      {conditionsOf(creature)
        .filter((name) => name !== 'Vulnerable' || !isFromStress)
        .map((name) => (
          <Badge key={name} hue="text-amber">
            {name}
          </Badge>
        ))}
    </>
  );
}
