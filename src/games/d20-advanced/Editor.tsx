import { CharacterEditor } from '@/games/shared/sheet/CharacterEditor';
import { ListFields } from '@/games/shared/sheet/ListPanel';
import type { SheetId } from '@/rules/core/ids';
import { plain } from '@/rules/core/numbers';
import { capitalise, dotted } from '@/rules/core/words';
import { capWarnings, characterPoints, saving } from '@/rules/d20-advanced/building';
import { characters, fxList, type CharacterValues } from '@/rules/d20-advanced/combatant';
import { MODULES } from '@/rules/d20-advanced/terms';
import { bind } from '@/widgets/forms/bind';
import { TextArea, TextField } from '@/widgets/forms/fields';
import { NumberField } from '@/widgets/forms/ParsedField';
import { PickMany } from '@/widgets/forms/pickers';
import { Stepper } from '@/widgets/forms/Stepper';
import { Panel } from '@/widgets/layout/Panel';
import {
  AbilityFields,
  AttackFields,
  FeatFields,
  ResistanceFields,
  RoleFields,
  SkillFields,
  type FieldsProps,
} from './fields';

const MODULE_OPTIONS = MODULES.map((id) => ({
  id,
  label: id === 'fx-and-gear' ? 'FX and gear' : capitalise(id),
}));

function describeBudget(pc: CharacterValues): string {
  const { spent, budget } = characterPoints(pc);
  return dotted(`${plain(spent)} of ${budget} character points`, ...capWarnings(pc));
}

export function Editor({ id }: { id: SheetId | null }) {
  return (
    <CharacterEditor id={id} kind={characters} saving={saving} budget={describeBudget}>
      {(sheet) => {
        const field = bind(sheet);
        const who: FieldsProps = {
          value: sheet.value,
          onChange: (next) => sheet.onChange({ ...sheet.value, ...next }),
        };
        return (
          <>
            <Panel title="Who">
              <TextField label="Name" autoFocus={id === null} {...field('name')} />
              <div className="grid grid-cols-2 gap-2">
                <TextField label="Player" {...field('player')} />
                <Stepper label="Power Level" min={1} max={30} {...field('powerLevel')} />
              </div>
              <RoleFields {...who} />
              <PickMany label="Modules in use" options={MODULE_OPTIONS} {...field('modules')} />
            </Panel>
            <Panel title="Abilities">
              <AbilityFields {...who} />
            </Panel>
            <Panel title="Ranks in the Resistances">
              <ResistanceFields {...who} />
            </Panel>
            <Panel title="Skills">
              <SkillFields {...who} />
            </Panel>
            <Panel title="Attacks">
              <AttackFields {...who} />
            </Panel>
            <Panel title="Feats, maneuvers and stunts">
              <FeatFields {...who} />
            </Panel>
            <Panel title="FX and gear">
              <ListFields
                noun="FX"
                list={fxList}
                detail={({ rank }) => `rank ${rank}`}
                {...field('fx')}
              >
                {(fx) => (
                  <>
                    <div className="grid grid-cols-3 gap-2">
                      <NumberField label="Rank" min={1} max={99} {...fx('rank')} />
                      <NumberField label="Cost a rank" min={0} max={99} {...fx('baseCost')} />
                      <NumberField label="Fixed cost" min={-99} max={99} {...fx('fixedCost')} />
                    </div>
                    <TextArea label="What it does" {...fx('text')} />
                  </>
                )}
              </ListFields>
              <TextArea label="Gear" {...field('gear')} />
            </Panel>
          </>
        );
      }}
    </CharacterEditor>
  );
}
