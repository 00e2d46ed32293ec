import { ListFields } from '@/games/shared/sheet/ListPanel';
import { sameData } from '@/rules/core/collections';
import { formatFormula, NO_FORMULA } from '@/rules/core/dice/notation';
import { plural, signed, sumOf } from '@/rules/core/numbers';
import { capitalise, dotted } from '@/rules/core/words';
import { attackList, traitList, type Attack, type CreatureValues } from '@/rules/obscured/creature';
import { attackTerms, coreThreshold, damageOf, fallsShort } from '@/rules/obscured/numbers';
import { STATUSES } from '@/rules/obscured/status-table';
import { ATTRIBUTES, DAMAGE_DICE, DAMAGE_TYPES } from '@/rules/obscured/terms';
import { bind, type Bound } from '@/widgets/forms/bind';
import { Select, TextArea, TextField } from '@/widgets/forms/fields';
import { dieOptions } from '@/widgets/forms/options';
import { NumberField, OptionalNumberField } from '@/widgets/forms/ParsedField';

// The parts of an editor that Hunters and Horrors share.

export function attackLine(creature: CreatureValues, attack: Attack): string {
  const { forces, takes, charges, range, type } = attack;
  const damage = damageOf(creature, attack);
  return dotted(
    forces
      ? `${capitalise(forces)} against CT ${coreThreshold(creature).value}`
      : signed(sumOf(attackTerms(creature, attack))),
    !sameData(damage, NO_FORMULA) && `${formatFormula(damage)} ${type}`,
    attack.inflicts,
    range,
    takes !== 'action' && capitalise(takes),
    charges > 0 && plural(charges, 'charge'),
    fallsShort(creature, attack) && 'Unwieldy: setback, half damage',
  );
}

export const armourLines = (creature: CreatureValues) =>
  creature.armour
    .map((worn) =>
      dotted(
        `${worn.name} ${signed(worn.bonus)}`,
        fallsShort(creature, worn) && 'too heavy: halved',
      ),
    )
    .join('\n');

export function RequirementFields({ value, onChange }: Bound<Attack['requirement']>) {
  return (
    <>
      <Select
        label="Requires"
        options={[null, ...ATTRIBUTES]}
        value={value?.attribute ?? null}
        onChange={(attribute) => onChange(attribute && { attribute, score: value?.score ?? 12 })}
      />
      {value && (
        <NumberField label="Of at least" min={1} max={40} {...bind({ value, onChange })('score')} />
      )}
    </>
  );
}

export function AttackFields({
  creature,
  ...attacks
}: Bound<Attack[]> & { creature: CreatureValues }) {
  return (
    <ListFields
      noun="attack"
      list={attackList}
      detail={(attack) => attackLine(creature, attack)}
      {...attacks}
    >
      {(field) => (
        <>
          <div className="grid grid-cols-2 gap-2">
            <Select
              label="Damage die"
              options={[...dieOptions(DAMAGE_DICE), null]}
              {...field('die')}
            />
            <Select label="Damage type" options={DAMAGE_TYPES} {...field('type')} />
            <Select
              label="Takes"
              options={['action', 'bonus-action', 'reaction'] as const}
              {...field('takes')}
            />
            <NumberField label="Charges" min={0} max={20} {...field('charges')} />
            <Select
              label="Rolls with"
              options={[{ id: null, label: 'Core Modifier' }, ...ATTRIBUTES]}
              {...field('attribute')}
            />
            <Select
              label="Or forces a check of"
              options={[null, ...ATTRIBUTES]}
              {...field('forces')}
            />
            <OptionalNumberField
              label="Number of dice"
              placeholder="Its modifier"
              min={1}
              max={40}
              {...field('diceCount')}
            />
            <NumberField label="Added to damage" min={-99} max={99} {...field('flat')} />
            <NumberField label="Added to the attack" min={-99} max={99} {...field('bonus')} />
            <NumberField label="Critical on two dice of" min={2} max={10} {...field('critFloor')} />
            <TextField label="Range" {...field('range')} />
            <Select
              label="Gives the status"
              options={[null, ...STATUSES.map(({ name }) => name)]}
              value={field('inflicts').value ?? null}
              onChange={field('inflicts').onChange}
            />
            <RequirementFields {...field('requirement')} />
          </div>
          <TextArea label="What else it does" {...field('text')} />
        </>
      )}
    </ListFields>
  );
}

export function TraitFields(traits: Bound<CreatureValues['traits']>) {
  return (
    <ListFields noun="trait" list={traitList} {...traits}>
      {(field) => (
        <>
          <TextArea label="What it does" {...field('text')} />
          <div className="grid grid-cols-2 gap-2">
            <NumberField label="Charges for each use" min={0} max={20} {...field('charges')} />
            <NumberField label="Added to HT" min={-20} max={20} {...field('htBonus')} />
          </div>
        </>
      )}
    </ListFields>
  );
}

export function ScoreFields(scores: Bound<CreatureValues['scores']>) {
  return (
    <div className="grid grid-cols-3 gap-2">
      {ATTRIBUTES.map((name) => (
        <NumberField key={name} label={capitalise(name)} min={1} max={50} {...bind(scores)(name)} />
      ))}
    </div>
  );
}
