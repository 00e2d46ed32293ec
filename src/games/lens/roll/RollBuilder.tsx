import { ActForm } from '@/games/shared/acting';
import { rememberTarget } from '@/games/shared/roll/last-target';
import { BUILDER_CLASS } from '@/games/shared/roll/RollLayout';
import { SetupScreen } from '@/games/shared/roll/SetupScreen';
import { ThrowBar } from '@/games/shared/roll/ThrowBar';
import { attempt } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { signed } from '@/rules/core/numbers';
import { capitalise } from '@/rules/core/words';
import { rollChallenge } from '@/rules/lens/challenge';
import { characters, type Character } from '@/rules/lens/character';
import {
  boostLimit,
  impliedTarget,
  nameDice,
  oddsOf,
  planChallenge,
  PURPOSES,
  type Plan,
  type Setup,
} from '@/rules/lens/plan';
import { RESULT_TONES, RESULTS } from '@/rules/lens/successes';
import { aspectOf, BRACKETS, DEFENCES, DIFFICULTIES } from '@/rules/lens/terms';
import { useGameState } from '@/stores/sheets';
import { Chip } from '@/widgets/buttons/Chip';
import { Hint } from '@/widgets/display/text';
import { asChip, asChoice, bind, type Bound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { byName } from '@/widgets/forms/options';
import { OptionalFormulaField, OptionalNumberField } from '@/widgets/forms/ParsedField';
import { Segments } from '@/widgets/forms/Segments';
import { Stepper } from '@/widgets/forms/Stepper';
import { OddsBar } from '@/widgets/rolls/OddsBar';
import { qualityOptions } from '../looks';
import {
  likelySetup,
  rollingWith,
  standingFoes,
  usableSetup,
  useSetup,
  weaponsOf,
  wielding,
} from './draft';
import { Steps } from './Steps';

type SetupProps = Bound<Setup> & { pc: Character };

function BasisFields({ pc, ...setup }: SetupProps) {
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

function FightFields({ pc, ...setup }: SetupProps) {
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
      </div>
    );
  }
  return (
    <div className="flex gap-2 *:flex-1">
      <Select
        label="Weapon"
        options={[...byName(weaponsOf(pc)), { id: null, label: 'Unarmed' }]}
        value={setup.value.gear}
        onChange={pickWeapon}
      />
      {standing.length > 0 && (
        <Select
          label="Foe"
          options={[...byName(standing), { id: null, label: 'Someone else' }]}
          {...field('foe')}
        />
      )}
    </div>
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

function Extras({ pc, ...setup }: SetupProps) {
  const field = bind(setup);
  const { purpose, quality } = setup.value;
  const payers = [
    { id: 'aspect', label: aspectOf(quality).toUpperCase() },
    { id: 'luck', label: 'LUCK' },
    { id: 'favor', label: 'FAVOR' },
  ] as const;
  const tools = purpose === 'attack' ? [] : pc.gear.filter(({ workmanship }) => workmanship !== 0);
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

function Odds({ plan, isInitiative }: { plan: Plan; isInitiative: boolean }) {
  if (plan.target === null) return <Hint>Give a Target Number to see the odds.</Hint>;
  const odds = oddsOf(plan, plan.target);
  const slices = RESULTS.toReversed().map((result) => ({
    label: (isInitiative && BRACKETS[RESULTS.indexOf(result)]) || capitalise(result),
    tone: RESULT_TONES[result],
    chance: odds[result],
  }));
  return (
    <OddsBar
      chance={odds.success + odds.triumph}
      caption={`${isInitiative ? 'to act before the foes' : 'to succeed at no cost'}, at TN ${plan.target}`}
      slices={slices}
    />
  );
}

export function RollBuilder({ id }: { id: SheetId }) {
  const gameState = useGameState();
  const pc = characters.get(gameState, id);
  const draft = useSetup(id);
  const setup = usableSetup(
    gameState,
    pc,
    draft.isUntouched ? likelySetup(gameState, pc, 'challenge') : draft.setup,
  );
  const fields = { pc, value: setup, onChange: draft.change };
  const plan = attempt(() => planChallenge(gameState, pc, setup));
  const { purpose, ability, category, quality, target, foe } = setup;
  const kept = {
    purpose,
    ability,
    category,
    quality,
    target,
    foe,
    gear: purpose === 'attack' ? setup.gear : null,
  };

  return (
    <SetupScreen
      id={id}
      modes={PURPOSES}
      draft={draft}
      value={purpose}
      onChange={(next) => draft.change(likelySetup(gameState, pc, next))}
      steps={(roll) => <Steps roll={roll} />}
    >
      <ActForm
        action={rollChallenge(id, setup)}
        onDone={() => {
          rememberTarget(id, foe);
          draft.finish(kept);
        }}
        className={BUILDER_CLASS}
      >
        {(purpose === 'attack' || purpose === 'defence') && <FightFields {...fields} />}
        <BasisFields {...fields} />
        {impliedTarget(gameState, pc, setup) === null && (
          <TargetField {...bind<Setup>(fields)('target')} />
        )}
        <Extras {...fields} />
        <ThrowBar detail={plan.ok ? nameDice(plan.value.specs) : undefined}>
          {plan.ok ? (
            <Odds plan={plan.value} isInitiative={purpose === 'initiative'} />
          ) : (
            <Hint>{plan.reason}</Hint>
          )}
        </ThrowBar>
      </ActForm>
    </SetupScreen>
  );
}
