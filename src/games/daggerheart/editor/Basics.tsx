import type { Result } from '@/rules/core/action/refusal';
import { signed } from '@/rules/core/numbers';
import { capitalise } from '@/rules/core/words';
import { STATS } from '@/rules/daggerheart/abilities/modifier';
import { STAT_NAMES } from '@/rules/daggerheart/abilities/wording/terms';
import { MAX_HOPE, type CharacterValues } from '@/rules/daggerheart/character/character';
import { workedOut } from '@/rules/daggerheart/character/derived';
import { TRAIT_SPREAD } from '@/rules/daggerheart/character/save-character';
import { TRAITS } from '@/rules/daggerheart/character/traits';
import { TRANSFORMATIONS } from '@/rules/daggerheart/content/transformations';
import { LIMITS } from '@/rules/daggerheart/figure-limits';
import { Hint } from '@/widgets/display/text';
import { bind, type Bound } from '@/widgets/forms/bind';
import { Select, TextField } from '@/widgets/forms/fields';
import { NumberField, OptionalNumberField, ParsedField } from '@/widgets/forms/ParsedField';
import { Panel } from '@/widgets/layout/Panel';

type SheetProps = Bound<CharacterValues>;

const parseDomains = (text: string): Result<string[]> => ({
  ok: true,
  value: text
    .split(',')
    .map((each) => each.trim())
    .filter(Boolean),
});

export function Identity({ isNew, ...sheet }: SheetProps & { isNew: boolean }) {
  const field = bind(sheet);
  return (
    <Panel title="Who">
      <div className="grid grid-cols-2 gap-2">
        <TextField label="Name" autoFocus={isNew} className="col-span-2" {...field('name')} />
        <TextField label="Pronouns" autoCapitalize="off" {...field('pronouns')} />
        <NumberField label="Level" {...LIMITS.level} {...field('level')} />
        <TextField label="Class" {...field('className')} />
        <TextField label="Subclass" {...field('subclass')} />
        <TextField label="Ancestry" {...field('ancestry')} />
        <TextField label="Community" {...field('community')} />
        <TextField
          label="Transformation"
          placeholder="None"
          suggestions={Object.keys(TRANSFORMATIONS)}
          {...field('transformation')}
        />
        <ParsedField
          label="Domains"
          placeholder="Blade, Bone"
          parse={parseDomains}
          format={(domains) => domains.join(', ')}
          {...field('domains')}
        />
        <NumberField label="Scars" min={0} max={MAX_HOPE} {...field('scars')} />
      </div>
    </Panel>
  );
}

export function Traits(sheet: SheetProps) {
  const field = bind(sheet);
  const trait = bind(field('traits'));
  return (
    <Panel title="Traits">
      <Hint>
        A new character has {TRAIT_SPREAD.map(signed).join(', ')}, in any order. Gear adds its own
        changes.
      </Hint>
      <div className="grid grid-cols-3 gap-2">
        {TRAITS.map((name) => (
          <NumberField key={name} label={capitalise(name)} {...LIMITS.trait} {...trait(name)} />
        ))}
      </div>
      <Select label="Spellcast trait" options={[null, ...TRAITS]} {...field('spellcast')} />
    </Panel>
  );
}

export function Numbers(sheet: SheetProps) {
  const field = bind(sheet);
  const byHand = bind(field('byHand'));
  return (
    <Panel title="Numbers">
      <div className="grid grid-cols-2 gap-2">
        <NumberField label="Class Evasion" {...LIMITS.evasion} {...field('classEvasion')} />
        <NumberField label="Class HP" {...LIMITS.classHp} {...field('classHp')} />
      </div>
      <Hint>
        These follow from class, level, gear and features. Type over one if your sheet says
        otherwise.
      </Hint>
      <div className="grid grid-cols-3 gap-2">
        {STATS.map((stat) => (
          <OptionalNumberField
            key={stat}
            label={STAT_NAMES[stat]}
            placeholder={String(workedOut(sheet.value, stat))}
            min={0}
            max={stat === 'proficiency' ? 20 : 200}
            {...byHand(stat)}
          />
        ))}
      </div>
    </Panel>
  );
}
