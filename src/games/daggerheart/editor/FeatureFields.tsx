import * as v from 'valibot';
import { formulaOf } from '@/rules/core/notation';
import {
  DURATIONS,
  featureList,
  MAX_HOPE,
  MAX_SLOTS,
  type Feature,
  type Perk,
} from '@/rules/daggerheart/character';
import { callsOf, DURATION_NAMES, formatCall } from '@/rules/daggerheart/features';
import { DAMAGE_TYPES, ROLLED_TRAITS, TRAITS } from '@/rules/daggerheart/traits';
import { newId } from '@/stores/dispatch';
import { bind, type Bound } from '@/widgets/bind';
import { Select, TextArea, TextField } from '@/widgets/fields';
import { ListEditor } from '@/widgets/ListEditor';
import { Hint } from '@/widgets/Panel';
import { FormulaField, NumberField, OptionalNumberField } from '@/widgets/ParsedField';
import { Segments } from '@/widgets/Segments';

const SCALES = [
  { id: 'fixed', label: 'As written' },
  { id: 'proficiency', label: '× Proficiency' },
  { id: 'spellcast', label: '× Spellcast trait' },
] as const;

const PERKS = [
  { id: 'reroll-hope', label: 'Reroll the Hope die' },
  { id: 'bonus', label: 'Add a bonus' },
  { id: 'advantage', label: 'Give advantage' },
] as const;

function RollFields({ value: roll, onChange }: Bound<Feature['roll']>) {
  return (
    <>
      <Select
        label="Calls for a roll"
        options={[{ id: null, label: 'As its text says' }, ...ROLLED_TRAITS]}
        value={roll?.trait ?? null}
        onChange={(trait) => onChange(trait && { difficulty: null, ...roll, trait })}
        className="col-start-1"
      />
      {roll && (
        <OptionalNumberField
          label="Difficulty"
          min={1}
          max={99}
          {...bind({ value: roll, onChange })('difficulty')}
        />
      )}
    </>
  );
}

function DamageFields({ value: damage, onChange }: Bound<Feature['damage']>) {
  const field = damage && bind({ value: damage, onChange });
  return (
    <>
      <Select
        label="Deals damage"
        options={[{ id: null, label: 'As its text says' }, ...DAMAGE_TYPES]}
        value={damage?.type ?? null}
        onChange={(type) =>
          onChange(type && { formula: formulaOf(1, 8), scale: 'fixed', ...damage, type })
        }
        className="col-start-1"
      />
      {field && <FormulaField label="Damage dice" {...field('formula')} />}
      {field && <Select label="Number of dice" options={SCALES} {...field('scale')} />}
    </>
  );
}

function blankPerk(type: Perk['type'], trait: Perk['trait']): Perk {
  if (type === 'reroll-hope') return { type, trait, hope: 2 };
  return type === 'bonus' ? { type, trait, amount: 1 } : { type, trait };
}

function PerkFields({ value: [perk], onChange }: Bound<Perk[]>) {
  return (
    <>
      <Select
        label="On every roll with a trait"
        options={[{ id: null, label: 'Nothing' }, ...PERKS]}
        value={perk?.type ?? null}
        onChange={(type) => onChange(type ? [blankPerk(type, perk?.trait ?? 'agility')] : [])}
        className="col-span-2"
      />
      {perk && (
        <Select
          label="That trait"
          options={TRAITS}
          value={perk.trait}
          onChange={(trait) => onChange([{ ...perk, trait }])}
        />
      )}
      {perk?.type === 'reroll-hope' && (
        <NumberField
          label="Hope to reroll"
          min={0}
          max={MAX_HOPE}
          value={perk.hope}
          onChange={(hope) => onChange([{ ...perk, hope }])}
        />
      )}
      {perk?.type === 'bonus' && (
        <NumberField
          label="Bonus"
          min={-20}
          max={20}
          value={perk.amount}
          onChange={(amount) => onChange([{ ...perk, amount }])}
        />
      )}
    </>
  );
}

function OneFeature({ isNew, ...feature }: Bound<Feature> & { isNew: boolean }) {
  const field = bind(feature);
  const calls = callsOf(feature.value).map(formatCall);
  const durations = DURATIONS.map((id) => ({ id, label: DURATION_NAMES[id] }));
  return (
    <>
      <TextField label="Feature name" autoFocus={isNew} {...field('name')} />
      <Segments label="Kind" hideLabel options={['feature', 'spell'] as const} {...field('kind')} />
      <TextArea label="Text" {...field('text')} />
      <Hint>
        {calls.length > 0
          ? `Tapping it sets up: ${calls.join(', ')}.`
          : 'Write “Agility Roll (12)” or “Spellcast Roll”, and it becomes a button. Add “d8+2 magic damage”, and it is an attack.'}
      </Hint>
      <div className="grid grid-cols-2 gap-2">
        <NumberField label="Hope cost" min={0} max={MAX_HOPE} {...field('hopeCost')} />
        <NumberField label="Stress cost" min={0} max={MAX_SLOTS} {...field('stressCost')} />
        <Select
          label="Lasts"
          options={[{ id: null, label: 'An instant' }, ...durations]}
          className="col-span-2"
          {...field('duration')}
        />
        <RollFields {...field('roll')} />
        <DamageFields {...field('damage')} />
        <PerkFields {...field('perks')} />
      </div>
    </>
  );
}

export function FeatureFields(list: Bound<Feature[]>) {
  return (
    <ListEditor
      noun="feature or spell"
      blank={() => v.parse(featureList.item, { id: newId() })}
      {...list}
    >
      {(feature, isNew) => <OneFeature {...feature} isNew={isNew} />}
    </ListEditor>
  );
}
