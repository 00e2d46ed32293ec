import { CharacterEditor } from '@/games/shared/CharacterEditor';
import type { SheetId } from '@/rules/core/sheet';
import { characters } from '@/rules/daggerheart/character';
import { saving } from '@/rules/daggerheart/save-character';
import { bind } from '@/widgets/bind';
import { TextArea } from '@/widgets/fields';
import { Hint, Panel } from '@/widgets/Panel';
import { Identity, Numbers, Traits } from './Basics';
import { ExperienceFields, ProtectionFields } from './creature-fields';
import { FeatureFields } from './FeatureFields';
import { ArmorFields, WeaponFields } from './GearFields';

export function Editor({ id }: { id: SheetId | null }) {
  return (
    <CharacterEditor id={id} kind={characters} saving={saving}>
      {(sheet) => {
        const field = bind(sheet);
        return (
          <>
            <Identity {...sheet} isNew={id === null} />
            <Traits {...sheet} />
            <Numbers {...sheet} />
            <Panel title="Armor">
              <Hint>
                An armor’s feature is a reminder. Include it in the Evasion and traits that you
                type.
              </Hint>
              <ArmorFields {...field('armors')} />
            </Panel>
            <Panel title="Weapons">
              <WeaponFields {...field('weapons')} />
            </Panel>
            <Panel title="Experiences">
              <ExperienceFields {...field('experiences')} />
            </Panel>
            <Panel title="Features and spells">
              <FeatureFields {...field('features')} />
            </Panel>
            <Panel title="The rest">
              <ProtectionFields resistant={field('resistant')} immune={field('immune')} />
              <TextArea label="Background" {...field('background')} />
              <TextArea label="Connections" {...field('connections')} />
            </Panel>
          </>
        );
      }}
    </CharacterEditor>
  );
}
