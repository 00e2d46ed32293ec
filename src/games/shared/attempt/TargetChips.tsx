import { targetOf, type Target } from '@/rules/core/attempt/attempt';
import type { SheetId } from '@/rules/core/ids';
import type { NamedSheet } from '@/rules/core/sheet/schema';
import { Chip, ChipRow } from '@/widgets/buttons/Chip';
import type { Bound } from '@/widgets/forms/bind';

interface TargetChipsProps extends Bound<Target[]> {
  label?: string;
  candidates: readonly NamedSheet[];
  /** A figure or a condition, after the name. */
  detailOf?: (id: SheetId) => string | undefined;
  /** Those whom one tap on Everyone picks. */
  everyone?: readonly NamedSheet[];
}

export function TargetChips({
  label = 'Targets',
  candidates,
  detailOf,
  everyone = [],
  value,
  onChange,
}: TargetChipsProps) {
  const isPicked = ({ id }: NamedSheet) => value.some((target) => target.id === id);
  if (candidates.length === 0) return null;
  return (
    <ChipRow label={label}>
      {candidates.map((each) => (
        <Chip
          key={each.id}
          className="grow"
          detail={detailOf?.(each.id)}
          on={isPicked(each)}
          onChange={(on) =>
            onChange(on ? [...value, targetOf(each)] : value.filter(({ id }) => id !== each.id))
          }
        >
          {each.name}
        </Chip>
      ))}
      {everyone.length > 1 && (
        <Chip
          className="grow"
          on={everyone.every(isPicked)}
          onChange={(on) => onChange(on ? everyone.map(targetOf) : [])}
        >
          Everyone
        </Chip>
      )}
    </ChipRow>
  );
}
