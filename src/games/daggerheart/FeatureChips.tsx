import { times } from '@/rules/core/numbers';
import { dotted } from '@/rules/core/words';
import type { Usable } from '@/rules/daggerheart/abilities/in-play';
import { Chip } from '@/widgets/buttons/Chip';
import { asMember, type Bound } from '@/widgets/forms/bind';
import { Stepper } from '@/widgets/forms/Stepper';
import { formatCosts } from './wording';

interface FeatureChipsProps extends Bound<string[]> {
  offers: readonly Usable[];
}

function mostUses({ feature, ability: { repeats = 1, cost } }: Usable): number {
  return cost?.tokens ? Math.min(repeats, Math.floor(feature.tokens.value / cost.tokens)) : repeats;
}

/** The abilities that could be used just now. Some can be used several times over. */
export function FeatureChips({ offers, value, onChange }: FeatureChipsProps) {
  return offers.map((usable) => {
    const { key, name, face, feature, ability } = usable;
    if ((ability.repeats ?? 1) === 1) {
      return (
        <Chip
          key={key}
          detail={face ?? formatCosts(usable)}
          className="grow flex-wrap"
          {...asMember({ value, onChange }, key)}
        >
          {name}
        </Chip>
      );
    }
    const others = value.filter((each) => each !== key);
    const count = value.length - others.length;
    const label = ability.cost?.tokens
      ? `${name}: tokens to spend, of ${feature.tokens.value}`
      : dotted(name, formatCosts(usable));
    return (
      mostUses(usable) + count > 0 && (
        <Stepper
          key={key}
          label={label}
          className="grow basis-36"
          min={0}
          max={mostUses(usable)}
          value={count}
          onChange={(next) => onChange([...others, ...times(next, () => key)])}
        />
      )
    );
  });
}
