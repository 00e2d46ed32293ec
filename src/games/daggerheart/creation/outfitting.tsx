import { unique } from '@/rules/core/collections';
import { signed } from '@/rules/core/numbers';
import { capitalise, dotted } from '@/rules/core/words';
import { played } from '@/rules/daggerheart/abilities/played';
import { describeRules } from '@/rules/daggerheart/abilities/wording/abilities';
import { startingWeapons, withTraitAt } from '@/rules/daggerheart/catalogue/creation';
import type { Armor, Weapon } from '@/rules/daggerheart/character/character';
import { TRAIT_SPREAD } from '@/rules/daggerheart/character/save-character';
import { TRAITS } from '@/rules/daggerheart/character/traits';
import { Hint } from '@/widgets/display/text';
import { bind } from '@/widgets/forms/bind';
import { Select, TextArea, TextField } from '@/widgets/forms/fields';
import { describeArmor, describeWeapon } from '../wording';
import { CardPicker } from './CardPicker';
import type { StepProps } from './origins';

interface GearSelectProps<Gear> {
  label: string;
  gear: readonly Gear[];
  held: Gear | undefined;
  describe: (gear: Gear) => string;
  /** With '' for none. */
  onChange: (name: string) => void;
  isOptional?: boolean;
}

function GearSelect<Gear extends Weapon | Armor>({
  label,
  gear,
  held,
  describe,
  onChange,
  isOptional,
}: GearSelectProps<Gear>) {
  const options = gear.map((each) => ({
    id: each.name,
    label: each.name === held?.name ? each.name : dotted(each.name, describe(each)),
  }));
  return (
    <div className="space-y-1">
      <Select
        label={label}
        options={isOptional ? [{ id: '', label: 'None' }, ...options] : options}
        value={held?.name ?? ''}
        onChange={onChange}
      />
      {held && (
        <p className="text-xs text-soft">
          {describe(held)}
          {held.featureName && `: ${describeRules(played(held)).join('. ')}`}
        </p>
      )}
    </div>
  );
}

export function KitStep({
  catalogue,
  built: { pc, taken, hasFreeHand, classItem },
  ...choices
}: StepProps) {
  const field = bind(choices);
  const spread = unique(TRAIT_SPREAD).map((id) => ({ id, label: signed(id) }));
  const weaponIn = (slot: Weapon['slot']) => ({
    gear: startingWeapons(catalogue, slot, pc.spellcast !== null),
    held: pc.weapons.find((weapon) => weapon.slot === slot),
    describe: (weapon: Weapon) => describeWeapon(weapon),
    onChange: field(slot).onChange,
  });
  return (
    <>
      <div className="grid grid-cols-3 gap-2">
        {TRAITS.map((trait) => (
          <Select
            key={trait}
            label={capitalise(trait)}
            options={spread}
            value={pc.traits[trait]}
            onChange={(value) => field('traits').onChange(withTraitAt(pc.traits, trait, value))}
          />
        ))}
      </div>
      <Hint>Changing one trait swaps it with another.</Hint>
      <GearSelect label="Primary weapon" isOptional {...weaponIn('primary')} />
      {hasFreeHand && <GearSelect label="Secondary weapon" isOptional {...weaponIn('secondary')} />}
      <GearSelect
        label="Armor"
        isOptional
        gear={catalogue.armor.filter(({ tier }) => tier === 1)}
        held={pc.armors[0]}
        describe={describeArmor}
        onChange={field('armor').onChange}
      />
      <div className="grid grid-cols-2 gap-2">
        <Select
          label="Potion"
          options={[
            { id: 'Minor Health Potion', label: 'Health' },
            { id: 'Minor Stamina Potion', label: 'Stamina' },
          ]}
          {...field('potion')}
        />
        <TextField
          label="Class item"
          suggestions={taken.items}
          value={classItem}
          onChange={field('classItem').onChange}
        />
      </div>
    </>
  );
}

export function CardStep({
  built: { pc, offeredCards, cards, cardCount },
  value,
  onChange,
}: StepProps) {
  return (
    <CardPicker
      pc={pc}
      offered={offeredCards}
      count={cardCount}
      value={cards}
      onChange={(next) => onChange({ ...value, cards: next })}
    />
  );
}

export function StoryStep({ value, onChange }: StepProps) {
  const field = bind({ value, onChange });
  const [first, second] = value.experiences;
  const setExperiences = field('experiences').onChange;
  return (
    <>
      <div className="grid grid-cols-[2fr_1fr] gap-2">
        <TextField label="Name" autoFocus {...field('name')} />
        <TextField label="Pronouns" autoCapitalize="off" {...field('pronouns')} />
      </div>
      <TextField
        label="First Experience"
        placeholder="Raised by smugglers"
        value={first}
        onChange={(typed) => setExperiences([typed, second])}
      />
      <TextField
        label="Second Experience"
        placeholder="Never forgets a face"
        value={second}
        onChange={(typed) => setExperiences([first, typed])}
      />
      <TextArea label="Background" {...field('background')} />
      <TextArea label="Connections" {...field('connections')} />
      <Hint>Only the name is needed now. The rest can wait for Edit.</Hint>
    </>
  );
}
