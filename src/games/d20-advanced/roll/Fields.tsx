import { TargetChips } from '@/games/shared/attempt/TargetChips';
import type { SetupProps } from '@/games/shared/roll/RollForm';
import { EditHint } from '@/games/shared/sheet/EditHint';
import { signed, sumOf } from '@/rules/core/numbers';
import { ruled, rulingsAt } from '@/rules/core/table/rulings';
import { capitalise, listed } from '@/rules/core/words';
import { enemiesOf, targetsFor } from '@/rules/d20-advanced/combat';
import {
  characters,
  combatantOf,
  findCombatant,
  hasHeroDice,
  npcSheets,
  type Combatant,
} from '@/rules/d20-advanced/combatant';
import { resistanceOf } from '@/rules/d20-advanced/numbers';
import { PLANNING_DC } from '@/rules/d20-advanced/planning';
import { DICE_POOLS, POOL_NAMES } from '@/rules/d20-advanced/pool';
import { STEP_SIZE } from '@/rules/d20-advanced/rulings';
import { basisOf, setupOf, type Basis, type Setup } from '@/rules/d20-advanced/setup';
import { ABILITIES, HINDRANCE_IDS, HINDRANCES, RESISTANCES } from '@/rules/d20-advanced/terms';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { Chip } from '@/widgets/buttons/Chip';
import { Hint } from '@/widgets/display/text';
import { asChip, asChoice, bind, type Bound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { byName } from '@/widgets/forms/options';
import { OptionalNumberField } from '@/widgets/forms/ParsedField';
import { PickMany, ValueSelect } from '@/widgets/forms/pickers';
import { Stepper } from '@/widgets/forms/Stepper';
import { Disclosure } from '@/widgets/layout/Disclosure';

type PartProps = Bound<Setup> & { who: Combatant };

function CheckFields({ who, ...setup }: PartProps) {
  const field = bind(setup);
  const bases: Basis[] = [
    ...ABILITIES.map((ability) => ({ type: 'ability', ability }) as const),
    ...RESISTANCES.map((resistance) => ({ type: 'resistance', resistance }) as const),
    ...who.skills.map(({ id }) => ({ type: 'skill', id }) as const),
  ];
  const options = bases.map((value) => {
    const { name, terms } = basisOf(who, value);
    return { value, label: `${name} ${signed(sumOf(terms))}` };
  });
  return (
    <div className="grid grid-cols-2 gap-2">
      <ValueSelect label="Roll" options={options} {...field('basis')} />
      <OptionalNumberField
        label="DC, or a rival’s total"
        placeholder="Told later"
        min={0}
        max={999}
        {...field('number')}
      />
    </div>
  );
}

function AimFields({ who, ...setup }: PartProps) {
  const gameState = useGameState();
  const field = bind(setup);
  const { targets } = setup.value;
  const heroes = targets.filter(({ id }) => hasHeroDice(findCombatant(gameState, id)));
  const attack = who.attacks.find(({ id }) => id === setup.value.attack);
  const hindrances = HINDRANCE_IDS.map((id) => ({ id, label: HINDRANCES[id].name }));
  return (
    <>
      {!attack && characters.find(gameState, who.id) && (
        <EditHint id={who.id}>No attacks yet.</EditHint>
      )}
      <div className="flex flex-wrap gap-2 *:grow *:basis-2/5">
        {attack && <Select label="With" options={byName(who.attacks)} {...field('attack')} />}
        {targets.length === 0 && (
          <OptionalNumberField
            label="Defense"
            placeholder="Told later"
            min={0}
            max={999}
            {...field('number')}
          />
        )}
      </div>
      <TargetChips
        candidates={targetsFor(gameState, who)}
        everyone={npcSheets.find(gameState, who.id) ? enemiesOf(gameState, who) : []}
        {...field('targets')}
      />
      {heroes.length > 0 && (
        <Chip {...asChip(field('meetsHeroDice'))}>
          {listed(heroes.map(({ name }) => name))} declares Hero Dice
        </Chip>
      )}
      <Disclosure summary="Cover and range" className="-my-2">
        <PickMany label="In the way" options={hindrances} {...field('hindrances')} />
        <Stepper label="Zones past range" min={0} max={20} {...field('zonesPast')} />
      </Disclosure>
    </>
  );
}

function ResistFields({ who, ...setup }: PartProps) {
  const field = bind(setup);
  const { resistance } = setup.value;
  const options = RESISTANCES.map((id) => ({
    id,
    label: `${capitalise(id)} ${resistanceOf(who, id).value}`,
  }));
  return (
    <>
      <div className="grid grid-cols-2 gap-2">
        <Select label="Resistance" options={options} {...field('resistance')} />
        <OptionalNumberField
          label="Total rolled against it"
          autoFocus
          min={0}
          max={999}
          {...field('number')}
        />
      </div>
      <Button
        look="quiet"
        onClick={() => setup.onChange(setupOf({ basis: { type: 'resistance', resistance } }))}
      >
        Or roll a {capitalise(resistance)} check
      </Button>
    </>
  );
}

const PlanFields = () => (
  <Hint>
    A few minutes before an encounter, and a Wits check at DC {PLANNING_DC}. Launch it from the
    sheet.
  </Hint>
);

const KIND_FIELDS = {
  check: CheckFields,
  attack: AimFields,
  resist: ResistFields,
  plan: PlanFields,
};

export function Fields({ id, ...setup }: SetupProps<Setup>) {
  const gameState = useGameState();
  const who = combatantOf(gameState, id);
  const field = bind(setup);
  const KindFields = KIND_FIELDS[setup.value.kind];
  return (
    <>
      <KindFields who={who} {...setup} />
      <div className="grid grid-cols-2 items-end gap-2">
        <Stepper
          label={`Bonuses (±${ruled(STEP_SIZE, rulingsAt(gameState, id))} each)`}
          min={-9}
          max={9}
          {...field('steps')}
        />
        <Stepper label="Flat modifier" min={-30} max={30} {...field('bonus')} />
      </div>
      <div className="flex flex-wrap gap-1.5 *:grow empty:hidden">
        {DICE_POOLS.filter((pool) => who[pool].value > 0).map((pool) => (
          <Chip key={pool} detail={`best of ${who[pool].value}`} {...asChoice(field('pool'), pool)}>
            Start with {POOL_NAMES[pool]}
          </Chip>
        ))}
      </div>
    </>
  );
}
