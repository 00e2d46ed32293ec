import { times } from '@/rules/core/numbers';
import type { Feature } from '@/rules/daggerheart/abilities/feature';
import { Chip } from '@/widgets/buttons/Chip';
import { asMember, type Bound } from '@/widgets/forms/bind';
import { Stepper } from '@/widgets/forms/Stepper';
import { formatCosts } from './wording';

interface FeatureChipsProps extends Bound<string[]> {
  /** `key` is what stands for it in the list of those chosen. */
  offers: readonly { feature: Feature; key?: string }[];
}

/** The features that could be used just now. One that spends tokens can be used several times over. */
export function FeatureChips({ offers, value, onChange }: FeatureChipsProps) {
  return offers.map(({ feature, key = feature.id }) => {
    const { name, tokenCost, tokens } = feature;
    if (tokenCost === 0) {
      return (
        <Chip
          key={key}
          detail={formatCosts(feature)}
          className="grow flex-wrap"
          {...asMember({ value, onChange }, key)}
        >
          {name}
        </Chip>
      );
    }
    const others = value.filter((each) => each !== key);
    const count = value.length - others.length;
    return (
      tokens.value + count > 0 && (
        <Stepper
          key={key}
          label={`${name}, of ${tokens.value}`}
          className="grow basis-36"
          min={0}
          max={Math.floor(tokens.value / tokenCost)}
          value={count}
          onChange={(next) => onChange([...others, ...times(next, () => key)])}
        />
      )
    );
  });
}
