import { TargetChips } from '@/games/shared/attempt/TargetChips';
import { unique } from '@/rules/core/collections';
import { capitalise } from '@/rules/core/words';
import {
  candidatesFor,
  optionsOpen,
  spendRange,
  targetingToChoose,
  type Choices,
} from '@/rules/daggerheart/abilities/casting';
import type { Usable } from '@/rules/daggerheart/abilities/in-play';
import { linesOfAbility } from '@/rules/daggerheart/abilities/wording/abilities';
import type { Character } from '@/rules/daggerheart/character/character';
import { useGameState } from '@/stores/sheets';
import { Chip, ChipRow } from '@/widgets/buttons/Chip';
import type { Bound } from '@/widgets/forms/bind';
import { Stepper } from '@/widgets/forms/Stepper';
import { Lines } from './FeatureWords';

interface ChoiceProps extends Bound<Choices> {
  pc: Character;
  usable: Usable;
}

function Options({ pc, usable: { ability }, value, onChange }: ChoiceProps) {
  const open = optionsOpen(pc, ability);
  const picks = ability.picks ?? 1;
  const implied = ability.roll ? open.slice(0, picks).map(({ name }) => name) : [];
  const chosen = value.options.length > 0 ? value.options : implied;
  const pick = (name: string) =>
    onChange({
      ...value,
      options: [...chosen.filter((each) => each !== name), name].slice(-picks),
    });
  if (open.length === 0) return null;
  return (
    <>
      <ChipRow label={`Choose ${picks}`}>
        {open.map(({ name }) => (
          <Chip key={name} className="grow" on={chosen.includes(name)} onChange={() => pick(name)}>
            {name}
          </Chip>
        ))}
      </ChipRow>
      {open
        .filter(({ name }) => chosen.includes(name))
        .map(({ name, steps }) => (
          <Lines key={name} lines={linesOfAbility({ when: 'use', steps })} />
        ))}
    </>
  );
}

function Spend({ pc, usable, value, onChange }: ChoiceProps) {
  const {
    feature,
    ability: { spend },
  } = usable;
  const setSpent = (spent: number) => onChange({ ...value, spent });
  if (!spend || (spend.isPerTarget && value.targets.length > 0)) return null;
  if (spend.of !== 'held') {
    const range = spendRange(pc, usable);
    return (
      <Stepper
        label={`${usable.ability.pool ?? capitalise(spend.of)} to spend`}
        {...range}
        value={value.spent ?? range.min}
        onChange={setSpent}
      />
    );
  }
  return (
    <ChipRow label="The die to spend">
      {unique(feature.held).map((face) => (
        <Chip
          key={face}
          on={face === (value.spent ?? feature.held[0])}
          onChange={() => setSpent(face)}
        >
          {face}
        </Chip>
      ))}
    </ChipRow>
  );
}

/** An ability's options, what it spends, and whom it is for. */
export function ChoiceFields(props: ChoiceProps) {
  const { pc, usable, value, onChange } = props;
  const candidates = candidatesFor(useGameState(), pc, usable);
  const most = targetingToChoose(usable)?.most ?? 1;
  return (
    <>
      <Options {...props} />
      <Spend {...props} />
      <TargetChips
        label={usable.ability.splash ? 'Also caught in it' : undefined}
        candidates={candidates}
        value={value.targets}
        onChange={(targets) => onChange({ ...value, targets: targets.slice(-most) })}
      />
    </>
  );
}
