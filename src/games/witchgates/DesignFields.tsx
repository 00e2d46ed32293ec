import {
  BENEFIT_FACTS,
  BENEFITS,
  toggleBenefit,
  type Benefit,
  type Design,
} from '@/rules/witchgates/character/benefits';
import { HARM_TYPES } from '@/rules/witchgates/terms';
import { Chip, ChipRow } from '@/widgets/buttons/Chip';
import type { Bound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';

interface DesignFieldsProps<T> extends Bound<T> {
  /** For crafting: show what each benefit does and costs. */
  priced?: boolean;
}

/** A merit's benefits, and the harm types that two of them need. */
export function DesignFields<T extends Design>({ value, onChange, priced }: DesignFieldsProps<T>) {
  const change = (part: Partial<Design>) => onChange({ ...value, ...part });
  const has = (benefit: Benefit) => value.benefits.includes(benefit);
  return (
    <>
      <ChipRow label={priced ? 'Benefits, and the boxes that each costs' : 'Benefits'}>
        {BENEFITS.map((benefit) => {
          const { name, cost, does } = BENEFIT_FACTS[benefit];
          return (
            <Chip
              key={benefit}
              on={has(benefit)}
              detail={priced && String(cost)}
              className={priced ? 'grow basis-2/5 justify-between! text-left' : undefined}
              onChange={() => change({ benefits: toggleBenefit(value.benefits, benefit) })}
            >
              {name} {priced && <span className="block text-xs font-normal text-soft">{does}</span>}
            </Chip>
          );
        })}
      </ChipRow>
      <div className="flex gap-2 *:flex-1 empty:hidden">
        {has('damaging') && (
          <Select
            label="It deals"
            options={HARM_TYPES}
            value={value.deals}
            onChange={(deals) => change({ deals })}
          />
        )}
        {has('resistance') && (
          <Select
            label="It resists"
            options={HARM_TYPES}
            value={value.resists}
            onChange={(resists) => change({ resists })}
          />
        )}
      </div>
    </>
  );
}
