import type { Edges } from '@/rules/daggerheart/character/conditions';
import { Chip } from '@/widgets/buttons/Chip';
import { Hint } from '@/widgets/display/text';
import type { Bound } from '@/widgets/forms/bind';
import { Stepper } from '@/widgets/forms/Stepper';

interface EdgeChipsProps {
  advantage: Bound<number>;
  disadvantage: Bound<number>;
  /** Sources that the sheets supply. */
  automatic: Edges | undefined;
}

/** The number of sources matters only when there are both kinds, so only then is it asked for. */
export function EdgeChips({ advantage, disadvantage, automatic }: EdgeChipsProps) {
  const up = automatic?.advantage ?? [];
  const down = automatic?.disadvantage ?? [];
  const hasBoth = advantage.value + up.length > 0 && disadvantage.value + down.length > 0;
  return (
    <div className="space-y-1.5">
      <div className="grid grid-cols-2 gap-1.5">
        <Chip on={advantage.value > 0} onChange={(on) => advantage.onChange(on ? 1 : 0)}>
          Advantage
        </Chip>
        <Chip on={disadvantage.value > 0} onChange={(on) => disadvantage.onChange(on ? 1 : 0)}>
          Disadvantage
        </Chip>
        {hasBoth && <Stepper label="Sources for" min={0} max={9} {...advantage} />}
        {hasBoth && <Stepper label="Sources against" min={0} max={9} {...disadvantage} />}
      </div>
      {automatic?.isMixed && (
        <Hint>Only some targets are Vulnerable. Add advantage if the GM allows it.</Hint>
      )}
      {up.length > 0 && <Hint>Advantage already: {up.join(', ')}.</Hint>}
      {down.length > 0 && <Hint>Disadvantage already: {down.join(', ')}.</Hint>}
    </div>
  );
}
