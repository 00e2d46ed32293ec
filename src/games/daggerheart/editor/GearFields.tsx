import * as v from 'valibot';
import {
  armorList,
  MAX_SLOTS,
  weaponList,
  type Armor,
  type Weapon,
} from '@/rules/daggerheart/character';
import { STARTING_ARMOR } from '@/rules/daggerheart/gear';
import { DAMAGE_TYPES, RANGES, ROLLED_TRAITS } from '@/rules/daggerheart/traits';
import { newId } from '@/stores/dispatch';
import { asChip, bind, bindLimit, type Bound } from '@/widgets/bind';
import { Chip, ChipRow } from '@/widgets/Chip';
import { Select, TextField } from '@/widgets/fields';
import { ListEditor } from '@/widgets/ListEditor';
import { dieOptions } from '@/widgets/options';
import { NumberField } from '@/widgets/ParsedField';

function OneWeapon({ isNew, ...weapon }: Bound<Weapon> & { isNew: boolean }) {
  const field = bind(weapon);
  return (
    <div className="grid grid-cols-2 items-end gap-2">
      <TextField label="Weapon name" autoFocus={isNew} className="col-span-2" {...field('name')} />
      <Select label="Trait" options={ROLLED_TRAITS} {...field('trait')} />
      <Select label="Range" options={RANGES} {...field('range')} />
      <Select label="Damage die" options={dieOptions([4, 6, 8, 10, 12, 20])} {...field('die')} />
      <NumberField label="Damage bonus" min={-20} max={99} {...field('bonus')} />
      <Select label="Damage type" options={DAMAGE_TYPES} {...field('type')} />
      <NumberField label="Attack bonus" min={-20} max={20} {...field('attackBonus')} />
      <Select label="Slot" options={['primary', 'secondary']} {...field('slot')} />
      <Select label="Hands" options={[1, 2]} {...field('hands')} />
      <Select label="Tier" options={[1, 2, 3, 4]} {...field('tier')} />
      <Chip {...asChip(field('equipped'))}>Equipped</Chip>
      <TextField label="Weapon feature" maxLength={500} className="col-span-2" {...field('text')} />
    </div>
  );
}

export function WeaponFields(list: Bound<Weapon[]>) {
  const blank = () => v.parse(weaponList.item, { id: newId(), equipped: list.value.length === 0 });
  return (
    <ListEditor noun="weapon" blank={blank} {...list}>
      {(weapon, isNew) => <OneWeapon {...weapon} isNew={isNew} />}
    </ListEditor>
  );
}

function OneArmor(armor: Bound<Armor>) {
  const field = bind(armor);
  const { value, onChange } = armor;
  return (
    <>
      <ChipRow label="Fill in from tier 1">
        {STARTING_ARMOR.map(({ score, ...figures }) => (
          <Chip
            key={figures.name}
            on={value.name === figures.name}
            onChange={() =>
              onChange({ ...value, ...figures, slots: { ...value.slots, limit: score } })
            }
          >
            {figures.name}
          </Chip>
        ))}
      </ChipRow>
      <div className="grid grid-cols-3 items-end gap-2">
        <TextField label="Armor name" className="col-span-3" {...field('name')} />
        <NumberField label="Base Major" min={0} max={99} {...field('major')} />
        <NumberField label="Base Severe" min={0} max={199} {...field('severe')} />
        <NumberField label="Armor Score" min={0} max={MAX_SLOTS} {...bindLimit(field('slots'))} />
        <Select label="Tier" options={[1, 2, 3, 4]} {...field('tier')} />
        <Chip className="col-span-2" {...asChip(field('equipped'))}>
          Worn
        </Chip>
        <TextField
          label="Armor feature"
          maxLength={500}
          className="col-span-3"
          {...field('text')}
        />
      </div>
    </>
  );
}

export function ArmorFields(list: Bound<Armor[]>) {
  const blank = () => v.parse(armorList.item, { id: newId(), equipped: list.value.length === 0 });
  return (
    <ListEditor noun="armor" blank={blank} {...list}>
      {(armor) => <OneArmor {...armor} />}
    </ListEditor>
  );
}
