import { ListFields } from '@/games/shared/sheet/ListPanel';
import { signed, sumOf } from '@/rules/core/numbers';
import { capitalise, dotted } from '@/rules/core/words';
import {
  attackList,
  DICE_MOVES,
  FEAT_KINDS,
  featList,
  skillList,
  type Attack,
  type CombatantValues,
  type Feat,
  type Skill,
} from '@/rules/d20-advanced/combatant';
import {
  ATTACK_SKILLS,
  keepingRules,
  KNOWN_FEATS,
  knownName,
} from '@/rules/d20-advanced/known-names';
import {
  attackTerms,
  effectTerms,
  resistanceSkill,
  skillTerms,
} from '@/rules/d20-advanced/numbers';
import {
  ABILITIES,
  ABSENT_ABILITY,
  FEAT_TYPES,
  FIXED_DIE,
  RESISTANCES,
  ROLES,
} from '@/rules/d20-advanced/terms';
import { bind, type Bound } from '@/widgets/forms/bind';
import { Select, TextArea, TextField } from '@/widgets/forms/fields';
import { NumberField } from '@/widgets/forms/ParsedField';
import { Segments } from '@/widgets/forms/Segments';
import { Stepper } from '@/widgets/forms/Stepper';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { featLine } from './Feats';

// The parts of an editor that characters and NPCs share.

export const attackLine = (who: CombatantValues, attack: Attack) =>
  dotted(
    `${capitalise(attack.reach)} ${signed(sumOf(attackTerms(who, attack)))}`,
    `effect ${signed(sumOf(effectTerms(who, attack)))} against ${capitalise(attack.resistance)}`,
  );

export type FieldsProps = Bound<CombatantValues>;

export function AbilityFields(who: FieldsProps) {
  const ability = bind(bind(who)('abilities'));
  return (
    <div className="grid grid-cols-3 gap-2">
      {ABILITIES.map((name) => (
        <NumberField
          key={name}
          label={capitalise(name)}
          min={ABSENT_ABILITY}
          max={99}
          {...ability(name)}
        />
      ))}
    </div>
  );
}

export function ResistanceFields(who: FieldsProps) {
  const resistance = bind(bind(who)('resistances'));
  return (
    <>
      <div className="grid grid-cols-4 gap-x-1.5 gap-y-2">
        {RESISTANCES.map((name) => (
          <div key={name}>
            <NumberField
              label={capitalise(name)}
              min={0}
              max={99}
              {...bind(resistance(name))('ranks')}
            />
            <p className="text-center text-xs text-soft">
              makes {FIXED_DIE + sumOf(resistanceSkill(who.value, name))}
            </p>
          </div>
        ))}
      </div>
      <Disclosure summary="Modifiers from feats, FX and gear">
        <div className="grid grid-cols-2 gap-2">
          {RESISTANCES.map((name) => (
            <NumberField
              key={name}
              label={`Added to ${capitalise(name)}`}
              min={-99}
              max={99}
              {...bind(resistance(name))('misc')}
            />
          ))}
        </div>
      </Disclosure>
    </>
  );
}

export function AttackFields(who: FieldsProps) {
  return (
    <ListFields
      noun="attack"
      list={attackList}
      detail={(attack) => attackLine(who.value, attack)}
      {...bind(who)('attacks')}
    >
      {(field) => (
        <div className="grid grid-cols-2 gap-2">
          <Select
            label="Reach"
            options={['melee', 'ranged', 'area'] as const}
            {...field('reach')}
          />
          <Select label="Resisted by" options={RESISTANCES} {...field('resistance')} />
          <NumberField label="Added to the Attack skill" min={-99} max={99} {...field('bonus')} />
          <NumberField label="Effect modifier" min={-99} max={99} {...field('effect')} />
        </div>
      )}
    </ListFields>
  );
}

/** A skill or a feat keeps what its name did, while that name is being typed over. */
const keeping = <T extends Skill | Feat>({ value, onChange }: Bound<T[]>): Bound<T[]> => ({
  value,
  onChange: (next) => onChange(keepingRules(value, next)),
});

function CountsAs<T extends Skill | Feat>({
  known,
  value,
  onChange,
}: Bound<T> & { known: readonly string[] }) {
  if (knownName(value)) return null;
  const options = [{ id: '', label: 'Only itself' }, ...known.map((id) => ({ id, label: id }))];
  return (
    <Select
      label="Counts as"
      className="col-span-full"
      options={options}
      value={value.countsAs ?? ''}
      onChange={(countsAs) => onChange({ ...value, countsAs })}
    />
  );
}

export function SkillFields(who: FieldsProps) {
  return (
    <ListFields
      noun="skill"
      list={skillList}
      suggestions={ATTACK_SKILLS}
      detail={(skill) => signed(sumOf(skillTerms(who.value, skill)))}
      {...keeping(bind(who)('skills'))}
    >
      {(field, skill) => (
        <div className="grid grid-cols-[2fr_1fr_1fr] gap-2">
          <Select label="Key ability" options={ABILITIES} {...field('ability')} />
          <NumberField label="Ranks" min={0} max={99} {...field('ranks')} />
          <NumberField label="Other" min={-99} max={99} {...field('misc')} />
          <CountsAs known={ATTACK_SKILLS} {...skill} />
        </div>
      )}
    </ListFields>
  );
}

export function FeatFields(who: FieldsProps) {
  return (
    <ListFields
      noun="feat"
      list={featList}
      suggestions={KNOWN_FEATS}
      detail={featLine}
      {...keeping(bind(who)('feats'))}
    >
      {(field, { value: feat, onChange }) => (
        <>
          <Segments label="Kind" hideLabel options={FEAT_KINDS} {...field('kind')} />
          <div className="grid grid-cols-2 gap-2">
            {feat.kind === 'feat' && (
              <Select label="Type" options={FEAT_TYPES} {...field('type')} />
            )}
            {feat.kind === 'feat' && <Stepper label="Ranks" min={1} max={30} {...field('ranks')} />}
            <Select
              label="With Combat Dice"
              options={[{ id: null, label: 'Nothing' }, ...DICE_MOVES]}
              {...field('move')}
            />
            {feat.move && <Stepper label="How many" min={1} max={20} {...field('dice')} />}
            {feat.kind === 'feat' && (
              <CountsAs known={KNOWN_FEATS} value={feat} onChange={onChange} />
            )}
          </div>
          <TextArea label="What it does" {...field('text')} />
        </>
      )}
    </ListFields>
  );
}

export function RoleFields(who: FieldsProps) {
  const field = bind(who);
  return (
    <>
      <TextField label="Role" placeholder="None" suggestions={ROLES} {...field('role')} />
      {who.value.role !== '' && (
        <>
          <TextField label="Its combat ability" {...field('roleAbility')} />
          <TextField label="How it earns Combat Dice" {...field('roleEarns')} />
        </>
      )}
    </>
  );
}
