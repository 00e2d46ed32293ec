import { clsx } from 'clsx';
import { CharacterEditor } from '@/games/shared/sheet/CharacterEditor';
import { ListPanel } from '@/games/shared/sheet/ListPanel';
import { WeaknessFields } from '@/games/shared/sheet/weaknesses';
import type { SheetId } from '@/rules/core/ids';
import { signed } from '@/rules/core/numbers';
import { capitalise } from '@/rules/core/words';
import { armourList, hunters, type HunterValues } from '@/rules/obscured/creature';
import { POINT_BUDGET, pointsSpent, saving } from '@/rules/obscured/hunter';
import { coreThreshold, hitThreshold, maxCharges, maxHp } from '@/rules/obscured/numbers';
import { ATTRIBUTES, DAMAGE_TYPES, TOP_LEVEL } from '@/rules/obscured/terms';
import { Hint } from '@/widgets/display/text';
import { bind, type Bound } from '@/widgets/forms/bind';
import { Select, TextArea, TextField } from '@/widgets/forms/fields';
import { NumberField, OptionalNumberField } from '@/widgets/forms/ParsedField';
import { Stepper } from '@/widgets/forms/Stepper';
import { Panel } from '@/widgets/layout/Panel';
import { AttackFields, RequirementFields, TraitFields } from './fields';

type SheetProps = Bound<HunterValues>;

function Attributes(sheet: SheetProps) {
  const field = bind(sheet);
  const spent = pointsSpent(sheet.value);
  return (
    <Panel title="Attributes">
      <div className="grid grid-cols-2 gap-2">
        {ATTRIBUTES.map((name) => (
          <Stepper
            key={name}
            label={capitalise(name)}
            min={1}
            max={40}
            {...bind(field('scores'))(name)}
          />
        ))}
      </div>
      <p
        aria-live="polite"
        className={clsx(
          'text-sm',
          spent !== null && spent > POINT_BUDGET ? 'text-red' : 'text-soft',
        )}
      >
        {spent === null
          ? 'Point buy covers scores from 8 to 16.'
          : `Point buy: ${spent} of ${POINT_BUDGET} spent.`}
      </p>
      <Select label="Core attribute" options={ATTRIBUTES} {...field('core')} />
    </Panel>
  );
}

function ByHand(sheet: SheetProps) {
  const field = bind(sheet);
  const computed = {
    ...sheet.value,
    hpByHand: null,
    htByHand: null,
    ctByHand: null,
    chargesByHand: null,
  };
  const numbers = [
    ['hpByHand', 'Maximum HP', maxHp(computed).value],
    ['htByHand', 'Hit Threshold', hitThreshold(computed).value],
    ['ctByHand', 'Core Threshold', coreThreshold(computed).value],
    ['chargesByHand', 'Charges', maxCharges(computed)],
  ] as const;
  return (
    <Panel title="Numbers">
      <Hint>These follow from the attributes. Type one in to overrule it.</Hint>
      <div className="grid grid-cols-2 gap-2">
        {numbers.map(([key, label, value]) => (
          <OptionalNumberField
            key={key}
            label={label}
            placeholder={String(value)}
            min={1}
            max={999}
            {...field(key)}
          />
        ))}
        <NumberField label="Speed in feet" min={0} max={999} {...field('speed')} />
        <OptionalNumberField
          label="XP for the next level"
          min={1}
          max={999_999}
          {...field('xpTarget')}
        />
      </div>
      <WeaknessFields
        kinds={DAMAGE_TYPES}
        resistant={field('resistant')}
        vulnerable={field('vulnerable')}
      />
    </Panel>
  );
}

export function Editor({ id }: { id: SheetId | null }) {
  return (
    <CharacterEditor id={id} kind={hunters} saving={saving}>
      {(sheet) => {
        const field = bind(sheet);
        return (
          <>
            <Panel title="Who">
              <div className="grid grid-cols-2 gap-2">
                <TextField label="Name" autoFocus={id === null} {...field('name')} />
                <TextField label="Player" {...field('player')} />
                <TextField label="Archetype" {...field('archetype')} />
                <Stepper label="Level" min={1} max={TOP_LEVEL} {...field('level')} />
              </div>
            </Panel>
            <Attributes {...sheet} />
            <Panel title="Weapons and attacking abilities">
              <AttackFields creature={sheet.value} {...field('attacks')} />
            </Panel>
            <ListPanel
              title="Armour"
              noun="armour"
              list={armourList}
              detail={({ bonus }) => `${signed(bonus)} HT`}
              {...field('armour')}
            >
              {(armour) => (
                <div className="grid grid-cols-2 gap-2">
                  <NumberField label="Added to HT" min={0} max={20} {...armour('bonus')} />
                  <RequirementFields {...armour('requirement')} />
                </div>
              )}
            </ListPanel>
            <Panel title="Traits and other abilities">
              <TraitFields {...field('traits')} />
              <TextArea label="Gear" {...field('gear')} />
            </Panel>
            <ByHand {...sheet} />
          </>
        );
      }}
    </CharacterEditor>
  );
}
