import { clsx } from 'clsx';
import { ActForm } from '@/games/shared/acting';
import { rememberTarget } from '@/games/shared/roll/last-target';
import { BUILDER_CLASS } from '@/games/shared/roll/RollLayout';
import { ThrowBar } from '@/games/shared/roll/ThrowBar';
import { EditHint } from '@/games/shared/sheet/EditHint';
import { attempt } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { signed, sumOf } from '@/rules/core/numbers';
import { capitalise, dotted } from '@/rules/core/words';
import { rollCheck } from '@/rules/obscured/check';
import { isHunter, type Attack, type Creature } from '@/rules/obscured/creature';
import { forceCheck, resistingSetup } from '@/rules/obscured/forced';
import { checkTerms } from '@/rules/obscured/numbers';
import { LEANS } from '@/rules/obscured/pairs';
import { boonApplies, checkOdds, planCheck, type Setup } from '@/rules/obscured/plan';
import { ATTRIBUTES, THRESHOLDS } from '@/rules/obscured/terms';
import { useGameState } from '@/stores/sheets';
import { Chip, ChipRow } from '@/widgets/buttons/Chip';
import { Hint } from '@/widgets/display/text';
import { asChip, asMember, bind, type Bound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { byName } from '@/widgets/forms/options';
import { OptionalNumberField } from '@/widgets/forms/ParsedField';
import { Stepper } from '@/widgets/forms/Stepper';
import { percent, SuccessOdds } from '@/widgets/rolls/OddsBar';
import { attackLine } from '../fields';
import { forcedBy, othersFor, usableSetup } from './draft';

type SetupProps = Bound<Setup> & { creature: Creature };

function OtherField({
  creature,
  label,
  ...other
}: Bound<SheetId | null> & { creature: Creature; label: string }) {
  const others = othersFor(useGameState(), creature);
  if (others.length === 0) return null;
  return (
    <Select
      label={label}
      options={[...byName(others), { id: null, label: 'Someone else' }]}
      {...other}
    />
  );
}

function OpposedFields({ creature, ...setup }: SetupProps) {
  const field = bind(setup);
  const { other, counterModifier } = setup.value;
  return (
    <>
      <OtherField label="Against" creature={creature} {...field('other')} />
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

function Subject({ creature, isForced, ...setup }: SetupProps & { isForced: boolean }) {
  const field = bind(setup);
  const { kind, other } = setup.value;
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
      {!isForced && <OtherField label="Target" creature={creature} {...field('other')} />}
      {!isForced && other === null && (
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

function Odds({ odds }: { odds: ReturnType<typeof checkOdds> }) {
  return (
    <>
      {odds.success !== null && <SuccessOdds chance={odds.success} />}
      <p className={clsx('text-xs', odds.success === 0 ? 'font-semibold text-amber' : 'text-soft')}>
        {odds.success === 0
          ? 'This cannot succeed, so no roll is called for.'
          : dotted(
              `Critical success ${percent(odds.criticalSuccess)}`,
              `critical failure ${percent(odds.criticalFailure)}`,
              odds.tie > 0 && `tie ${percent(odds.tie)}`,
            )}
      </p>
    </>
  );
}

function Options({ creature, ...setup }: SetupProps) {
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

function ForcedTargets({
  creature,
  attack,
  ...targets
}: Bound<SheetId[]> & { creature: Creature; attack: Attack }) {
  const gameState = useGameState();
  const others = othersFor(gameState, creature);
  if (others.length === 0) return null;
  return (
    <ChipRow label="Who must check, and their chance to pass">
      {others.map((other) => {
        const { plan, rulings } = planCheck(gameState, other, resistingSetup(creature, attack));
        return (
          <Chip
            key={other.id}
            detail={percent(checkOdds(plan, rulings).success ?? 0)}
            {...asMember(targets, other.id)}
          >
            {other.name}
          </Chip>
        );
      })}
    </ChipRow>
  );
}

interface CheckFormProps extends SetupProps {
  /** For a Horror, which rolls from its card. */
  inline?: boolean;
  onDone: () => void;
}

export function CheckForm({ creature, inline, value, onChange, onDone }: CheckFormProps) {
  const gameState = useGameState();
  const setup = usableSetup(gameState, creature, value);
  const targets = {
    value: forcedBy(gameState, creature, setup),
    onChange: (forced: SheetId[]) => onChange({ ...setup, forced }),
  };
  const fields = { creature, value: setup, onChange };
  const attack =
    setup.kind === 'attack' ? creature.attacks.find(({ id }) => id === setup.attack) : undefined;
  const isForced = attack !== undefined && attack.forces !== null;
  const planned = attempt(() => planCheck(gameState, creature, setup));
  const odds =
    planned.ok && !isForced ? checkOdds(planned.value.plan, planned.value.rulings) : null;
  const plan = planned.ok && !isForced ? planned.value.plan : null;

  return (
    <ActForm
      action={
        isForced ? forceCheck(creature.id, attack.id, targets.value) : rollCheck(creature.id, setup)
      }
      onDone={() => {
        rememberTarget(creature.id, setup.other);
        onDone();
      }}
      className={BUILDER_CLASS}
    >
      {setup.shaking !== null && <Hint>A success ends {setup.shaking}.</Hint>}
      <div className="flex flex-wrap items-end gap-2 *:grow *:basis-2/5">
        <Subject isForced={isForced} {...fields} />
      </div>
      {setup.kind === 'attack' && !attack && isHunter(creature) && (
        <EditHint id={creature.id}>No weapons or abilities yet.</EditHint>
      )}
      {attack && <Hint>{dotted(attackLine(creature, attack), attack.text)}</Hint>}
      {isForced ? (
        <ForcedTargets creature={creature} attack={attack} {...targets} />
      ) : (
        <Options {...fields} />
      )}
      <ThrowBar
        inline={inline}
        label={odds?.success === 0 ? 'Roll anyway' : undefined}
        detail={
          plan
            ? dotted(`2d10${signed(sumOf(plan.terms))}`, plan.lean !== 'even' && plan.lean)
            : undefined
        }
      >
        {odds && <Odds odds={odds} />}
        {!planned.ok && <Hint>{planned.reason}</Hint>}
      </ThrowBar>
    </ActForm>
  );
}
