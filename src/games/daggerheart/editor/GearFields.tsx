import { CHARACTER_RECORDS } from '@/rules/daggerheart/catalogue/from-content';
import {
  type Armor,
  type InventoryItem,
  type Weapon,
} from '@/rules/daggerheart/character/character';
import { DAMAGE_TYPES, RANGES, ROLLED_TRAITS } from '@/rules/daggerheart/character/traits';
import { GEAR_FEATURES } from '@/rules/daggerheart/content/gear-features';
import { LIMITS } from '@/rules/daggerheart/figure-limits';
import { Chip, ChipRow } from '@/widgets/buttons/Chip';
import { asChip, bind, type Bound } from '@/widgets/forms/bind';
import { Select, TextField } from '@/widgets/forms/fields';
import { dieOptions } from '@/widgets/forms/options';
import { NumberField } from '@/widgets/forms/ParsedField';
import { MechanicsFields } from './FeatureFields';

const TIERS = [1, 2, 3, 4];

function GearFeatureFields<Gear extends Weapon | Armor>({ value: gear, onChange }: Bound<Gear>) {
  return (
    <>
      <TextField
        label="Its feature"
        placeholder="None"
        suggestions={Object.keys(GEAR_FEATURES)}
        value={gear.featureName}
        onChange={(featureName) => onChange({ ...gear, featureName })}
      />
      {gear.featureName !== '' && <MechanicsFields value={gear} onChange={onChange} />}
    </>
  );
}

export function WeaponFields({ isNew, ...weapon }: Bound<Weapon> & { isNew?: boolean }) {
  const field = bind(weapon);
  return (
    <>
      <div className="grid grid-cols-2 items-end gap-2">
        <TextField
          label="Weapon name"
          autoFocus={isNew}
          className="col-span-2"
          {...field('name')}
        />
        <Select label="Trait" options={ROLLED_TRAITS} {...field('trait')} />
        <Select label="Range" options={RANGES} {...field('range')} />
        <Select label="Damage die" options={dieOptions([4, 6, 8, 10, 12, 20])} {...field('die')} />
        <NumberField label="Damage bonus" {...LIMITS.damageBonus} {...field('bonus')} />
        <Select label="Damage type" options={DAMAGE_TYPES} {...field('type')} />
        <Select label="Slot" options={['primary', 'secondary']} {...field('slot')} />
        <Select label="Hands" options={[1, 2]} {...field('hands')} />
        <Select label="Tier" options={TIERS} {...field('tier')} />
      </div>
      <GearFeatureFields {...weapon} />
    </>
  );
}

export function ArmorFields(armor: Bound<Armor>) {
  const field = bind(armor);
  const { id, equipped, marks, name } = armor.value;
  return (
    <>
      <ChipRow label="Fill in from tier 1">
        {CHARACTER_RECORDS.armor
          .filter(({ tier }) => tier === 1)
          .map((known) => (
            <Chip
              key={known.id}
              on={name === known.name}
              onChange={() => armor.onChange({ ...known, id, equipped, marks })}
            >
              {known.name.replace(' Armor', '')}
            </Chip>
          ))}
      </ChipRow>
      <div className="grid grid-cols-3 items-end gap-2">
        <TextField label="Armor name" className="col-span-2" {...field('name')} />
        <Select label="Tier" options={TIERS} {...field('tier')} />
        <NumberField label="Base Major" {...LIMITS.armorMajor} {...field('major')} />
        <NumberField label="Base Severe" {...LIMITS.armorSevere} {...field('severe')} />
        <NumberField label="Base Score" {...LIMITS.slots} {...field('score')} />
      </div>
      <GearFeatureFields {...armor} />
    </>
  );
}

export function ItemFields(item: Bound<InventoryItem>) {
  const field = bind(item);
  return (
    <>
      <TextField label="Item name" {...field('name')} />

      <Chip {...asChip(field('consumable'))}>Consumable</Chip>
      <MechanicsFields {...item} />
    </>
  );
}
