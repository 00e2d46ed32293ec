import { hasCondition } from '@/rules/core/sheet/conditions';
import { isStressedOut, type Creature } from '@/rules/daggerheart/character/conditions';
import { Badge } from '@/widgets/display/text';

export function ConditionBadges({ creature }: { creature: Creature }) {
  return (
    <>
      {isStressedOut(creature) && !hasCondition(creature, 'Vulnerable') && (
        <Badge hue="text-amber">Vulnerable: Stress is full</Badge>
      )}
      {creature.conditions.map(({ id, name }) => (
        <Badge key={id} hue="text-amber">
          {name}
        </Badge>
      ))}
    </>
  );
}
