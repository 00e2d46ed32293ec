import { ListTree, Undo2 } from 'lucide';
import * as v from 'valibot';
import { formulaOf } from '@/rules/core/dice/notation';
import { dotted } from '@/rules/core/words';
import {
  DURATION_NAMES,
  DURATIONS,
  RENEWALS,
  type Renewal,
} from '@/rules/daggerheart/abilities/ability';
import { rulesSchema } from '@/rules/daggerheart/abilities/ability-schema';
import { formatPrice } from '@/rules/daggerheart/abilities/costs';
import { type Feature, type Mechanics } from '@/rules/daggerheart/abilities/feature';
import { builtInOf, played, type Playable } from '@/rules/daggerheart/abilities/played';
import { costOfFields } from '@/rules/daggerheart/abilities/short-form';
import { linesOf } from '@/rules/daggerheart/abilities/wording/abilities';
import { MAX_HOPE, MAX_SLOTS } from '@/rules/daggerheart/character/character';
import { DAMAGE_TYPES, ROLLED_TRAITS } from '@/rules/daggerheart/character/traits';
import { LIMITS } from '@/rules/daggerheart/figure-limits';
import { Button } from '@/widgets/buttons/Button';
import { Chip } from '@/widgets/buttons/Chip';
import { Hint } from '@/widgets/display/text';
import { bind, bindLimit, type Bound } from '@/widgets/forms/bind';
import { Select, TextArea, TextField } from '@/widgets/forms/fields';
import { FormulaField, NumberField, OptionalNumberField } from '@/widgets/forms/ParsedField';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { Lines } from '../FeatureWords';
import { ModifierFields } from './abilities/ModifierFields';
import { RulesFields } from './abilities/RulesFields';

const DICE_COUNTS = [
  { id: 'fixed', label: 'As written' },
  { id: 'proficiency', label: '× Proficiency' },
  { id: 'spellcast', label: '× Spellcast trait' },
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
      {field && <Select label="Number of dice" options={DICE_COUNTS} {...field('scale')} />}
    </>
  );
}

function UseFields(feature: Bound<Mechanics>) {
  const field = bind(feature);
  const { uses, renews } = feature.value;
  const setRenewal = (next: Renewal | null) =>
    feature.onChange({
      ...feature.value,
      renews: next,
      uses: { value: 0, limit: next && (uses.limit ?? 1) },
    });
  return (
    <>
      <NumberField label="Hope cost" min={0} max={MAX_HOPE} {...field('hopeCost')} />
      <NumberField label="Stress cost" min={0} max={MAX_SLOTS} {...field('stressCost')} />
      <NumberField label="Armor cost" min={0} max={MAX_SLOTS} {...field('armorCost')} />
      <NumberField label="Token cost" min={0} max={MAX_SLOTS} {...field('tokenCost')} />
      <Select
        label="Limited per"
        options={[{ id: null, label: 'No limit' }, ...RENEWALS]}
        value={renews}
        onChange={setRenewal}
      />
      {uses.limit !== null && (
        <NumberField label="Uses" {...LIMITS.uses} {...bindLimit(field('uses'))} />
      )}
      <Select
        label="Lasts"
        options={[
          { id: null, label: 'An instant' },
          ...DURATIONS.map((id) => ({ id, label: DURATION_NAMES[id] })),
        ]}
        className="col-span-2"
        {...field('duration')}
      />
    </>
  );
}

function ShortFields(bound: Bound<Mechanics>) {
  const field = bind(bound);
  return (
    <>
      <Disclosure summary={dotted('Costs, uses and rolls', formatPrice(costOfFields(bound.value)))}>
        <div className="grid grid-cols-2 gap-2">
          <UseFields {...bound} />
          <RollFields {...field('roll')} />
          <DamageFields {...field('damage')} />
        </div>
      </Disclosure>
      <ModifierFields isShort {...field('perks')} />
    </>
  );
}

/** The same means for a feature, a card, an item or a piece of gear. */
export function MechanicsFields<T extends Playable>({ value, onChange }: Bound<T>) {
  const bound = { value, onChange: (next: Mechanics) => onChange({ ...value, ...next }) };
  const field = bind<Mechanics>(bound);
  const { value: own, onChange: setOwn } = field('rules');
  const rules = v.parse(rulesSchema, played(value));
  const isBuiltIn = builtInOf(value) !== undefined;

  return (
    <>
      <TextArea label="Text" placeholder={value.reminder} {...field('text')} />
      {own ? (
        <>
          <RulesFields value={own} onChange={setOwn} />
          <Button look="quiet" icon={Undo2} onClick={() => setOwn(undefined)}>
            {isBuiltIn ? 'Back to the built-in abilities' : 'Back to the short form'}
          </Button>
        </>
      ) : (
        <>
          {isBuiltIn ? (
            <Lines lines={linesOf(rules)} />
          ) : (
            <Hint>
              Write “Agility Roll (12)” or “Spellcast Roll”, and it becomes a button. Add “d8+2
              magic damage”, and it is an attack.
            </Hint>
          )}
          <ShortFields {...bound} />
          <Button icon={ListTree} onClick={() => setOwn(rules)}>
            Edit its abilities, step by step
          </Button>
        </>
      )}
    </>
  );
}

export function FeatureFields({ isNew, ...feature }: Bound<Feature> & { isNew?: boolean }) {
  const field = bind(feature);
  const { value: card, onChange: setCard } = field('card');
  const cardField = card && bind({ value: card, onChange: setCard });
  return (
    <>
      <TextField label="Feature name" autoFocus={isNew} {...field('name')} />
      <div className="flex gap-1.5 *:grow">
        <Chip
          on={feature.value.kind === 'spell'}
          onChange={(on) => field('kind').onChange(on ? 'spell' : 'feature')}
        >
          Spell
        </Chip>
        <Chip
          on={card !== null}
          onChange={(on) => setCard(on ? { domain: '', level: 1, recall: 1 } : null)}
        >
          Domain card
        </Chip>
      </div>
      {cardField && (
        <div className="grid grid-cols-3 gap-2">
          <TextField label="Domain" {...cardField('domain')} />
          <NumberField label="Card level" {...LIMITS.level} {...cardField('level')} />
          <NumberField label="Recall Cost" {...LIMITS.slots} {...cardField('recall')} />
        </div>
      )}
      <MechanicsFields {...feature} />
    </>
  );
}
