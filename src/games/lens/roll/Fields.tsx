import { Act } from '@/games/shared/acting';
import { TargetChips } from '@/games/shared/attempt/TargetChips';
import type { SetupProps } from '@/games/shared/roll/RollForm';
import { formatFormula } from '@/rules/core/dice/notation';
import { signed } from '@/rules/core/numbers';
import { takeHit } from '@/rules/lens/attacks';
import { characters, type Character } from '@/rules/lens/character';
import { standingFoes, toolsFor } from '@/rules/lens/definition';
import { boostLimit, judgesOf, type Setup } from '@/rules/lens/plan';
import { canReact } from '@/rules/lens/skirmish';
import { rollingWith, weaponsOf, wielding } from '@/rules/lens/suggestions';
import { aspectOf, DEFENCES, DIFFICULTIES } from '@/rules/lens/terms';
import { useGameState } from '@/stores/sheets';
import { Chip } from '@/widgets/buttons/Chip';
import { asChip, asChoice, bind, type Bound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { byName } from '@/widgets/forms/options';
import { OptionalFormulaField, OptionalNumberField } from '@/widgets/forms/ParsedField';
import { Segments } from '@/widgets/forms/Segments';
import { Stepper } from '@/widgets/forms/Stepper';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { DamageForm } from '../DamageForm';
import { qualityOptions } from '../looks';
import { useRollDraft } from './draft';

type PartProps = Bound<Setup> & { pc: Character };

function BasisFields({ pc, ...setup }: PartProps) {
  const field = bind(setup);
  const { purpose, ability } = setup.value;
  const pickAbility = (id: string | null) =>
    setup.onChange({ ...setup.value, ...rollingWith(pc.abilities.find((each) => each.id === id)) });
  return (
    <div className="flex flex-wrap gap-2 *:grow *:basis-2/5">
      {purpose !== 'save' && (
        <Select
          label="Ability"
          options={[...byName(pc.abilities), { id: null, label: 'Untrained' }]}
          value={ability}
          onChange={pickAbility}
        />
      )}
      <Select label="Quality" options={qualityOptions(pc)} {...field('quality')} />
      {purpose !== 'save' && ability === null && (
        <Select
          label="Category, with the Referee’s consent"
          options={pc.categories.map(({ name }) => ({ id: name, label: name }))}
          {...field('category')}
        />
      )}
      {purpose === 'save' && pc.conditions.length > 0 && (
        <Select
          label="To shed"
          options={[null, ...pc.conditions.map(({ name }) => ({ id: name, label: name }))]}
          {...field('shedding')}
        />
      )}
    </div>
  );
}

/** LN-25: the way on for someone who cannot defend, or would rather keep their Momentum. */
function TakeTheHit({ pc, setup }: { pc: Character; setup: Setup }) {
  const { finish } = useRollDraft(pc.id);
  const look = canReact(useGameState(), pc) ? 'quiet' : 'danger';
  if (setup.incoming)
    return (
      <Act
        look={look}
        action={takeHit(pc.id, setup.incoming, setup.against)}
        onDone={() => finish(setup)}
      >
        Take the hit: {formatFormula(setup.incoming)}
      </Act>
    );
  return (
    <DialogButton title="Take the hit" look={look}>
      {(close) => <DamageForm victim={pc} onDone={close} />}
    </DialogButton>
  );
}

function FightFields({ pc, ...setup }: PartProps) {
  const field = bind(setup);
  const standing = standingFoes(useGameState(), pc);
  const pickWeapon = (id: string | null) =>
    setup.onChange({
      ...setup.value,
      ...wielding(
        pc,
        pc.gear.find((each) => each.id === id),
      ),
    });

  if (setup.value.purpose === 'defence') {
    return (
      <div className="grid grid-cols-[3fr_2fr] gap-2">
        <Segments label="Defence" options={DEFENCES} {...field('defence')} />
        <OptionalFormulaField label="Its damage dice" {...field('incoming')} />
        <div className="col-span-2 grid">
          <TakeTheHit pc={pc} setup={setup.value} />
        </div>
      </div>
    );
  }
  return (
    <>
      <Select
        label="Weapon"
        options={[...byName(weaponsOf(pc)), { id: null, label: 'Unarmed' }]}
        value={setup.value.gear}
        onChange={pickWeapon}
      />
      <TargetChips candidates={standing} {...field('targets')} />
    </>
  );
}

function TargetField({ value, onChange }: Bound<number | null>) {
  const row = DIFFICULTIES.find(({ target }) => target === value);
  return (
    <div className="grid grid-cols-[1fr_5rem] items-end gap-2">
      <Select
        label="Difficulty, or an NPC’s mastery"
        options={[
          ...DIFFICULTIES.map(({ target, name, mastery }) => ({
            id: target,
            label: `${name} · ${mastery}`,
          })),
          { id: null, label: value === null ? 'The Referee will say' : 'Another number' },
        ]}
        value={row?.target ?? null}
        onChange={onChange}
      />
      <OptionalNumberField label="TN" min={1} max={30} value={value} onChange={onChange} />
    </div>
  );
}

function Extras({ pc, ...setup }: PartProps) {
  const field = bind(setup);
  const { purpose, quality } = setup.value;
  const payers = [
    { id: 'aspect', label: aspectOf(quality).toUpperCase() },
    { id: 'luck', label: 'LUCK' },
    { id: 'favor', label: 'FAVOR' },
  ] as const;
  const tools = toolsFor(pc, setup.value);
  return (
    <>
      <div className="grid grid-cols-[2fr_3fr] gap-2">
        <Stepper label="Boost" min={0} max={boostLimit(pc, setup.value)} {...field('boost')} />
        <Segments label="Points come from" options={payers} {...field('payWith')} />
      </div>
      <div className="flex flex-wrap gap-1.5 *:grow">
        {tools.map(({ id, name, workmanship }) => (
          <Chip key={id} detail={signed(workmanship)} {...asChoice(field('gear'), id)}>
            {name}
          </Chip>
        ))}
        <Chip detail="+1" {...asChip(field('isAssisted'))}>
          An ally’s assist had 2 successes
        </Chip>
        {purpose === 'challenge' && (
          <Chip {...asChip(field('isOpposed'))}>Against another player</Chip>
        )}
      </div>
    </>
  );
}

export function Fields({ id, ...setup }: SetupProps<Setup>) {
  const gameState = useGameState();
  const pc = characters.get(gameState, id);
  const { purpose } = setup.value;
  return (
    <>
      {(purpose === 'attack' || purpose === 'defence') && <FightFields pc={pc} {...setup} />}
      <BasisFields pc={pc} {...setup} />
      {judgesOf(gameState, pc, setup.value).length === 0 && (
        <TargetField {...bind(setup)('target')} />
      )}
      <Extras pc={pc} {...setup} />
    </>
  );
}
