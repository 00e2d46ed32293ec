import { useSearchParams } from 'wouter';
import { tableInSearch } from '@/games/shared/paths';
import { CharacterEditor } from '@/games/shared/sheet/CharacterEditor';
import type { SheetId } from '@/rules/core/ids';
import { featureList } from '@/rules/daggerheart/abilities/feature';
import {
  armorList,
  characters,
  FATES,
  weaponList,
  type CharacterValues,
} from '@/rules/daggerheart/character/character';
import { relink, saving } from '@/rules/daggerheart/character/save-character';
import { newId } from '@/stores/dispatch';
import { Chip } from '@/widgets/buttons/Chip';
import { asChip, bind, type Bound } from '@/widgets/forms/bind';
import { Select, TextArea } from '@/widgets/forms/fields';
import { ListEditor } from '@/widgets/forms/ListEditor';
import { Panel } from '@/widgets/layout/Panel';
import { Guided } from '../creation/Guided';
import { formatCard } from '../wording';
import { Identity, Numbers, Traits } from './Basics';
import { ExperienceFields, ProtectionFields } from './creature-fields';
import { FeatureFields } from './FeatureFields';
import { ArmorFields, WeaponFields } from './GearFields';

function GearPanels(sheet: Bound<CharacterValues>) {
  const field = bind(sheet);
  const { armors, weapons } = sheet.value;
  return (
    <>
      <Panel title="Armor">
        <ListEditor
          noun="armor"
          blank={() => armorList.make({ id: newId(), equipped: armors.length === 0 })}
          {...field('armors')}
        >
          {(armor) => (
            <>
              <ArmorFields {...armor} />
              <Chip {...asChip(bind(armor)('equipped'))}>Worn</Chip>
            </>
          )}
        </ListEditor>
      </Panel>
      <Panel title="Weapons">
        <ListEditor
          noun="weapon"
          blank={() => weaponList.make({ id: newId(), equipped: weapons.length === 0 })}
          {...field('weapons')}
        >
          {(weapon, isNew) => (
            <>
              <WeaponFields {...weapon} isNew={isNew} />
              <Chip {...asChip(bind(weapon)('equipped'))}>Equipped</Chip>
            </>
          )}
        </ListEditor>
      </Panel>
    </>
  );
}

function ByHand({ id }: { id: SheetId | null }) {
  return (
    <CharacterEditor id={id} kind={characters} saving={saving} relink={relink}>
      {(sheet) => {
        const field = bind(sheet);
        return (
          <>
            <Identity {...sheet} isNew={id === null} />
            <Traits {...sheet} />
            <Numbers {...sheet} />
            <GearPanels {...sheet} />
            <Panel title="Experiences">
              <ExperienceFields {...field('experiences')} />
            </Panel>
            <Panel title="Features and cards">
              <ListEditor
                noun="feature or card"
                blank={() => featureList.make({ id: newId() })}
                detail={(each) => formatCard(each) || each.source}
                {...field('features')}
              >
                {(feature, isNew) => <FeatureFields {...feature} isNew={isNew} />}
              </ListEditor>
            </Panel>
            <Panel title="The rest">
              <ProtectionFields resistant={field('resistant')} immune={field('immune')} />
              <TextArea label="Background" {...field('background')} />
              <TextArea label="Connections" {...field('connections')} />
              {id !== null && <Select label="Fate" options={FATES} {...field('fate')} />}
            </Panel>
          </>
        );
      }}
    </CharacterEditor>
  );
}

export function Editor({ id }: { id: SheetId | null }) {
  const [search, setSearch] = useSearchParams();
  if (id !== null || search.has('paper')) return <ByHand id={id} />;
  return (
    <Guided table={tableInSearch(search)} onPaper={() => setSearch([...search, ['paper', '']])} />
  );
}
