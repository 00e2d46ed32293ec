import { Dices } from 'lucide';
import { CharacterEditor } from '@/games/shared/sheet/CharacterEditor';
import { ListFields, ListPanel } from '@/games/shared/sheet/ListPanel';
import { formulaOf } from '@/rules/core/dice/notation';
import type { SheetId } from '@/rules/core/ids';
import { signed } from '@/rules/core/numbers';
import { capitalise } from '@/rules/core/words';
import {
  abilityList,
  categoryList,
  categoryOf,
  characters,
  factionList,
  gearList,
  relink,
  wielderOf,
  type CharacterValues,
} from '@/rules/lens/character';
import {
  pointsUsed,
  saving,
  SPECIES,
  unshared,
  withRolledPools,
  withSpecies,
} from '@/rules/lens/creation';
import { abilityDice, nameDice } from '@/rules/lens/plan';
import {
  ASPECTS,
  CAMPAIGN_TYPES,
  CAMPAIGNS,
  DIE_SIZES,
  DIFFICULTIES,
  PROFICIENCIES,
  QUALITIES_OF,
  trainingDie,
} from '@/rules/lens/terms';
import { withDice } from '@/stores/dice';
import { Button } from '@/widgets/buttons/Button';
import { Hint } from '@/widgets/display/text';
import { bind, bindLimit, type Bound } from '@/widgets/forms/bind';
import { Select, TextArea, TextField } from '@/widgets/forms/fields';
import { byName, dieOptions } from '@/widgets/forms/options';
import { FormulaField, NumberField, OptionalFormulaField } from '@/widgets/forms/ParsedField';
import { Segments } from '@/widgets/forms/Segments';
import { Stepper } from '@/widgets/forms/Stepper';
import { Panel } from '@/widgets/layout/Panel';
import { qualityOptions } from './looks';

type SheetProps = Bound<CharacterValues>;

const DICE = dieOptions(DIE_SIZES);

function Origins(sheet: SheetProps) {
  const field = bind(sheet);
  return (
    <Panel title="Who">
      <TextField label="Name" autoFocus={sheet.value.name === ''} {...field('name')} />
      <div className="grid grid-cols-2 gap-2">
        <TextField label="Player" {...field('player')} />
        <TextField
          label="Species"
          suggestions={SPECIES.map(({ name }) => name)}
          value={sheet.value.species}
          onChange={(name) => sheet.onChange(withSpecies(sheet.value, name))}
        />
      </div>
      <TextField label="Perk" {...field('perk')} />
      <TextField label="Quirk" {...field('quirk')} />
    </Panel>
  );
}

function Aspects(sheet: SheetProps) {
  const field = bind(sheet);
  const quality = bind(field('qualities'));
  const { die, points } = CAMPAIGNS[sheet.value.campaign];

  async function rollPools() {
    const rolled = await withDice((dice) => withRolledPools(sheet.value, dice));
    if (rolled) sheet.onChange(rolled);
  }

  return (
    <Panel title="Aspects and Qualities">
      <div className="grid grid-cols-2 items-end gap-2">
        <Select label="Campaign type" options={CAMPAIGN_TYPES} {...field('campaign')} />
        <Button icon={Dices} onClick={rollPools}>
          Roll 3d{die} each
        </Button>
      </div>
      <Hint>
        Or share out the points: {pointsUsed(sheet.value)} of {points} used.
      </Hint>
      {ASPECTS.map((aspect) => {
        const left = unshared(sheet.value, aspect);
        return (
          <div key={aspect} className="grid grid-cols-4 gap-x-1.5 gap-y-1">
            <NumberField
              label={aspect.toUpperCase()}
              min={1}
              max={99}
              {...bindLimit(field(aspect))}
            />
            {QUALITIES_OF[aspect].map((name) => (
              <NumberField
                key={name}
                label={capitalise(name)}
                min={0}
                max={99}
                {...quality(name)}
              />
            ))}
            {left !== 0 && (
              <p className="col-span-4 text-xs text-amber">
                The three Qualities should total {aspect.toUpperCase()}: {Math.abs(left)} too{' '}
                {left > 0 ? 'few' : 'many'}.
              </p>
            )}
          </div>
        );
      })}
      <NumberField label="LUCK" min={0} max={99} {...bindLimit(field('luck'))} />
    </Panel>
  );
}

function Abilities(sheet: SheetProps) {
  const pc = sheet.value;
  const { topLevel } = CAMPAIGNS[pc.campaign];
  const levels = PROFICIENCIES.map((name, id) => ({
    id,
    label: id > 0 ? `${name} (2d${trainingDie(id)})` : name,
  }));
  return (
    <Panel title="Abilities">
      <Hint>
        A new {capitalise(pc.campaign)} character starts at {PROFICIENCIES[topLevel]} at most.
      </Hint>
      <ListFields
        noun="ability"
        list={abilityList}
        detail={(each) => nameDice(abilityDice(pc, each))}
        {...bind(sheet)('abilities')}
      >
        {(field, ability) => (
          <>
            <div className="grid grid-cols-2 gap-2">
              <Select
                label="Category"
                options={byName(pc.categories)}
                value={categoryOf(pc, ability.value)?.id ?? null}
                onChange={field('categoryId').onChange}
              />
              <Select label="Proficiency" options={levels} {...field('level')} />
              <Select label="Usual Quality" options={qualityOptions(pc)} {...field('quality')} />
              <Select
                label="Talent die"
                options={[{ id: null, label: 'By Category' }, ...DICE]}
                {...field('talent')}
              />
            </div>
            <Stepper label="Aspect points for each use" min={0} max={20} {...field('cost')} />
            <TextArea label="What it does" {...field('text')} />
          </>
        )}
      </ListFields>
    </Panel>
  );
}

function GearList(sheet: SheetProps) {
  const grades = DIFFICULTIES.map(({ workmanship, modifier }) => ({
    id: modifier,
    label: `${workmanship} ${signed(modifier)}`,
  }));
  return (
    <ListPanel title="Gear" noun="gear" list={gearList} {...bind(sheet)('gear')}>
      {(field, gear) => (
        <>
          <div className="grid grid-cols-2 gap-2">
            <Select label="Workmanship" options={grades} {...field('workmanship')} />
            <TextField label="Tags" {...field('tags')} />
            <OptionalFormulaField label="Damage, if a weapon" {...field('damage')} />
            <Select
              label="Wielded with"
              options={[{ id: null, label: 'No Ability' }, ...byName(sheet.value.abilities)]}
              value={wielderOf(sheet.value, gear.value)?.id ?? null}
              onChange={(abilityId) => gear.onChange({ ...gear.value, abilityId, ability: '' })}
            />
          </div>
          <div className="grid grid-cols-3 gap-2">
            {(['bulk', 'soak', 'block'] as const).map((name) => (
              <NumberField key={name} label={capitalise(name)} min={0} max={99} {...field(name)} />
            ))}
          </div>
        </>
      )}
    </ListPanel>
  );
}

export function Editor({ id }: { id: SheetId | null }) {
  return (
    <CharacterEditor id={id} kind={characters} saving={saving} relink={relink}>
      {(sheet) => {
        const dice = formulaOf(CAMPAIGNS[sheet.value.campaign].factionDice, 6);
        const factions = { make: (given: { id: string }) => factionList.make({ ...given, dice }) };
        return (
          <>
            <Origins {...sheet} />
            <Aspects {...sheet} />
            <Abilities {...sheet} />
            <GearList {...sheet} />
            <ListPanel
              title="Talent dice by Category"
              noun="category"
              list={categoryList}
              detail={({ die }) => `d${die}`}
              {...bind(sheet)('categories')}
            >
              {(field) => <Segments label="Talent die" options={DICE} {...field('die')} />}
            </ListPanel>
            <ListPanel title="Factions" noun="faction" list={factions} {...bind(sheet)('factions')}>
              {(field) => <FormulaField label="Dice" {...field('dice')} />}
            </ListPanel>
          </>
        );
      }}
    </CharacterEditor>
  );
}
