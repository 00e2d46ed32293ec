import { TargetChips } from '@/games/shared/attempt/TargetChips';
import { unique } from '@/rules/core/collections';
import { capitalise } from '@/rules/core/words';
import {
  candidatesFor,
  isForAllies,
  optionsOpen,
  spendRange,
  targetingToChoose,
  type Choices,
} from '@/rules/daggerheart/abilities/casting';
import type { Holder } from '@/rules/daggerheart/abilities/grants';
import type { Usable } from '@/rules/daggerheart/abilities/in-play';
import { linesOfAbility } from '@/rules/daggerheart/abilities/wording/abilities';
import { isCharacter } from '@/rules/daggerheart/character/conditions';
import { useGameState } from '@/stores/sheets';
import { Chip, ChipRow } from '@/widgets/buttons/Chip';
import { Hint } from '@/widgets/display/text';
import type { Bound } from '@/widgets/forms/bind';
import { Stepper } from '@/widgets/forms/Stepper';
import { Lines } from './FeatureWords';

interface ChoiceProps extends Bound<Choices> {
  user: Holder;
  usable: Usable;
}

function Options({ user, usable: { ability }, value, onChange }: ChoiceProps) {
  const open = optionsOpen(user, ability);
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

function Spend({ user, usable, value, onChange }: ChoiceProps) {
  const {
    feature,
    ability: { spend },
  } = usable;
  const gameState = useGameState();
  const setSpent = (spent: number) => onChange({ ...value, spent });
  if (!spend || (spend.isPerTarget && value.targets.length > 0)) return null;
  if (spend.of !== 'held') {
    const range = spendRange(gameState, user, usable);
    return (
      <Stepper
        label={
          spend.of === 'group'
            ? 'How many join'
            : `${usable.ability.pool ?? capitalise(spend.of)} to spend`
        }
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
export function ChoiceFields({
  hasTargets = true,
  ...props
}: ChoiceProps & { hasTargets?: boolean }) {
  const { user, usable, value, onChange } = props;
  const gameState = useGameState();
  const candidates = hasTargets ? candidatesFor(gameState, user, usable) : [];
  const most = targetingToChoose(usable)?.most ?? 1;
  return (
    <>
      <Options {...props} />
      <Spend {...props} />
      <TargetChips
        label={usable.ability.splash ? 'Also caught in it' : undefined}
        candidates={candidates}
        everyone={!isCharacter(user) && most >= candidates.length ? candidates : []}
        value={value.targets}
        onChange={(targets) => onChange({ ...value, targets: targets.slice(-most) })}
      />
      {isCharacter(user) && isForAllies(usable) && value.targets.length === 0 && (
        <Hint>For an ally whose sheet is not here, pick nobody. It says what to tell them.</Hint>
      )}
    </>
  );
}
