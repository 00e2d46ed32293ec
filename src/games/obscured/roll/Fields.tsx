import { TargetChips } from '@/games/shared/attempt/TargetChips';
import type { SetupProps } from '@/games/shared/roll/RollForm';
import { EditHint } from '@/games/shared/sheet/EditHint';
import { targetOf, type Target } from '@/rules/core/attempt/attempt';
import type { SheetId } from '@/rules/core/ids';
import { percent, signed, sumOf } from '@/rules/core/numbers';
import { capitalise, dotted } from '@/rules/core/words';
import {
  creatureOf,
  findCreature,
  isHunter,
  type Attack,
  type Creature,
} from '@/rules/obscured/creature';
import { attackOf, chanceToResist } from '@/rules/obscured/definition';
import { checkTerms } from '@/rules/obscured/numbers';
import { LEANS } from '@/rules/obscured/pairs';
import { boonApplies, type Setup } from '@/rules/obscured/plan';
import { enemiesOf, othersFor } from '@/rules/obscured/targets';
import { ATTRIBUTES, THRESHOLDS } from '@/rules/obscured/terms';
import { useGameState } from '@/stores/sheets';
import { Chip } from '@/widgets/buttons/Chip';
import { Hint } from '@/widgets/display/text';
import { asChip, bind, type Bound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { byName } from '@/widgets/forms/options';
import { OptionalNumberField } from '@/widgets/forms/ParsedField';
import { Stepper } from '@/widgets/forms/Stepper';
import { attackLine } from '../fields';

type PartProps = Bound<Setup> & { creature: Creature };

function RivalField({ creature, value, onChange }: Bound<Target[]> & { creature: Creature }) {
  const others = othersFor(useGameState(), creature);
  if (others.length === 0) return null;
  return (
    <Select
      label="Against"
      options={[...byName(others), { id: null, label: 'Someone else' }]}
      value={value[0]?.id ?? null}
      onChange={(id) => onChange(others.filter((other) => other.id === id).map(targetOf))}
    />
  );
}

function OpposedFields({ creature, ...setup }: PartProps) {
  const field = bind(setup);
  const {
    targets: [other = null],
    counterModifier,
  } = setup.value;
  return (
    <>
      <RivalField creature={creature} {...field('targets')} />
      {other === null ? (
        <OptionalNumberField
          label="Their modifier, to roll here"
          min={-20}
          max={40}
          {...field('counterModifier')}
        />
      ) : (
        <Select label="Who counters with" options={ATTRIBUTES} {...field('counter')} />
      )}
      {other === null && counterModifier === null ? (
        <OptionalNumberField
          label="Or their total"
          placeholder="Later"
          min={0}
          max={99}
          {...field('threshold')}
        />
      ) : (
        <Select label="They roll" options={LEANS} {...field('counterLean')} />
      )}
    </>
  );
}

function ThresholdFields(threshold: Bound<number | null>) {
  const presets = THRESHOLDS.map(({ name, value }) => ({ id: value, label: `${name} ${value}` }));
  const preset = presets.find(({ id }) => id === threshold.value)?.id ?? null;
  return (
    <>
      <Select
        label="Difficulty"
        options={[
          { id: null, label: threshold.value === null ? 'Told later' : 'Another' },
          ...presets,
        ]}
        value={preset}
        onChange={threshold.onChange}
      />
      <OptionalNumberField label="DT" min={0} max={99} {...threshold} />
    </>
  );
}

function Subject({ creature, ...setup }: PartProps) {
  const field = bind(setup);
  const { kind, targets, forces } = setup.value;
  const attributes = ATTRIBUTES.map((id) => ({
    id,
    label: `${capitalise(id)} ${signed(sumOf(checkTerms(creature, id)))}`,
  }));
  if (kind !== 'attack') {
    return (
      <>
        <Select
          label="Attribute"
          className={kind === 'opposed' ? undefined : 'basis-full!'}
          options={attributes}
          {...field('attribute')}
        />
        {kind === 'opposed' ? (
          <OpposedFields creature={creature} {...setup} />
        ) : (
          <ThresholdFields {...field('threshold')} />
        )}
      </>
    );
  }
  return (
    <>
      {creature.attacks.length > 0 && (
        <Select label="With" options={byName(creature.attacks)} {...field('attack')} />
      )}
      {!forces && targets.length === 0 && (
        <OptionalNumberField
          label="Hit Threshold"
          placeholder="Told later"
          min={0}
          max={99}
          {...field('threshold')}
        />
      )}
    </>
  );
}

function Options({ creature, ...setup }: PartProps) {
  const field = bind(setup);
  return (
    <>
      <div className="flex flex-wrap gap-1.5 *:grow *:basis-28">
        <Stepper label="Edge" min={0} max={9} {...field('edges')} />
        <Stepper label="Setback" min={0} max={9} {...field('setbacks')} />
        <Stepper label="Bonus" min={-20} max={20} {...field('bonus')} />
      </div>
      {boonApplies(creature, setup.value) && (
        <Chip {...asChip(field('usesBoon'))}>Use the edge from downtime</Chip>
      )}
    </>
  );
}

/** For an ability that forces a check, each shows their chance to pass, if their sheet is here. */
function Targets({
  creature,
  attack,
  ...targets
}: Bound<Target[]> & { creature: Creature; attack: Attack }) {
  const gameState = useGameState();
  function chanceOf(id: SheetId) {
    const other = findCreature(gameState, id);
    return other && attack.forces
      ? percent(chanceToResist(gameState, other, creature, attack))
      : undefined;
  }
  return (
    <TargetChips
      label={attack.forces ? 'Who must check, and their chance to pass' : 'Targets'}
      candidates={othersFor(gameState, creature)}
      everyone={isHunter(creature) ? [] : enemiesOf(gameState, creature)}
      detailOf={chanceOf}
      {...targets}
    />
  );
}

export function Fields({ id, ...setup }: SetupProps<Setup>) {
  const creature = creatureOf(useGameState(), id);
  const { kind, shaking, forces } = setup.value;
  const attack = attackOf(creature, setup.value);
  return (
    <>
      {shaking !== null && <Hint>A success ends {shaking}.</Hint>}
      <div className="flex flex-wrap items-end gap-2 *:grow *:basis-2/5">
        <Subject creature={creature} {...setup} />
      </div>
      {kind === 'attack' && !attack && isHunter(creature) && (
        <EditHint id={id}>No weapons or abilities yet.</EditHint>
      )}
      {attack && <Hint>{dotted(attackLine(creature, attack), attack.text)}</Hint>}
      {attack && <Targets creature={creature} attack={attack} {...bind(setup)('targets')} />}
      {!forces && <Options creature={creature} {...setup} />}
    </>
  );
}
