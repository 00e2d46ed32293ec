import { useSearchParams } from 'wouter';
import { tableInSearch } from '@/games/shared/paths';
import { CharacterEditor } from '@/games/shared/sheet/CharacterEditor';
import { ListPanel } from '@/games/shared/sheet/ListPanel';
import type { SheetId } from '@/rules/core/ids';
import { rulingsAt } from '@/rules/core/table/rulings';
import { capitalise } from '@/rules/core/words';
import {
  characters,
  factionList,
  legacyList,
  MAX_LEVEL,
  namedList,
  SKILL_KINDS,
  skillList,
  type CharacterValues,
  type Skill,
} from '@/rules/witchgates/character/character';
import { creationBudget, relink, saving } from '@/rules/witchgates/character/save-character';
import { ATTRIBUTES, HARM_TYPES, LEGACIES } from '@/rules/witchgates/terms';
import { useGameState } from '@/stores/sheets';
import { bind, type Bound } from '@/widgets/forms/bind';
import { TextField } from '@/widgets/forms/fields';
import { NumberField } from '@/widgets/forms/ParsedField';
import { PickMany } from '@/widgets/forms/pickers';
import { Segments } from '@/widgets/forms/Segments';
import { Stepper } from '@/widgets/forms/Stepper';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { Panel } from '@/widgets/layout/Panel';
import { MeritList } from './merit-fields';

type SheetProps = Bound<CharacterValues>;

function Attributes(sheet: SheetProps) {
  const attribute = bind(bind(sheet)('attributes'));
  return (
    <Panel title="Attributes">
      <div className="grid grid-cols-2 gap-2">
        {ATTRIBUTES.map((name) => (
          <Stepper
            key={name}
            label={capitalise(name)}
            min={0}
            max={MAX_LEVEL}
            {...attribute(name)}
          />
        ))}
      </div>
    </Panel>
  );
}

function Skills(skills: Bound<Skill[]>) {
  return (
    <ListPanel
      title="Skills, specialties and knacks"
      noun="skill"
      list={skillList}
      detail={({ kind, level }) => `${kind} ${level}`}
      {...skills}
    >
      {(field) => (
        <>
          <Segments label="Kind" hideLabel options={SKILL_KINDS} {...field('kind')} />
          <div className="grid grid-cols-2 gap-2">
            <TextField label="Focus" placeholder="None" {...field('focus')} />
            <Stepper label="Level" min={1} max={MAX_LEVEL} {...field('level')} />
          </div>
        </>
      )}
    </ListPanel>
  );
}

function Belonging(sheet: SheetProps) {
  const field = bind(sheet);
  const meritNames = sheet.value.merits.map(({ name }) => name);
  return (
    <>
      <ListPanel
        title="Legacies"
        noun="legacy"
        list={legacyList}
        suggestions={LEGACIES}
        {...field('legacies')}
      >
        {(legacy, { value, onChange }) => (
          <>
            <TextField
              label="Signature merit"
              suggestions={meritNames}
              value={value.signature}
              onChange={(signature) => onChange({ ...value, signature, signatureId: null })}
            />
            <TextField label="Drawback, while you hold that merit" {...legacy('drawback')} />
          </>
        )}
      </ListPanel>
      <ListPanel title="Factions" noun="faction" list={factionList} {...field('factions')}>
        {(faction) => (
          <div className="grid grid-cols-2 gap-2">
            <TextField label="Title" {...faction('title')} />
            <Stepper label="Rank" min={0} max={99} {...bind(faction('rank'))('value')} />
          </div>
        )}
      </ListPanel>
    </>
  );
}

function describeBudget(pc: CharacterValues): string {
  const parts = creationBudget(pc).map(({ what, used, of }) => `${used} of ${of} ${what}`);
  return `Our suggestion, not a rule: ${parts.join(', ')}.`;
}

export function Editor({ id }: { id: SheetId | null }) {
  const gameState = useGameState();
  const [search] = useSearchParams();
  const host = id ?? tableInSearch(search);
  const rulings = host ? rulingsAt(gameState, host) : {};
  return (
    <CharacterEditor
      id={id}
      kind={characters}
      saving={saving}
      relink={relink}
      budget={id === null ? describeBudget : undefined}
    >
      {(sheet) => {
        const field = bind(sheet);
        return (
          <>
            <Panel title="Who">
              <TextField label="Name" autoFocus={id === null} {...field('name')} />
              <div className="grid grid-cols-2 gap-2">
                <TextField label="Player" {...field('player')} />
                <NumberField label="XP" min={0} max={999} {...bind(field('xp'))('value')} />
              </div>
            </Panel>
            <Attributes {...sheet} />
            <Skills {...field('skills')} />
            <Panel title="Merits and companions">
              <MeritList rulings={rulings} {...field('merits')} />
              <Disclosure summary="Vulnerabilities">
                <PickMany label="Vulnerable to" options={HARM_TYPES} {...field('vulnerable')} />
              </Disclosure>
            </Panel>
            <ListPanel title="Esoterics" noun="esoteric" list={namedList} {...field('esoterics')} />
            <ListPanel
              title="Lost words"
              noun="lost word"
              list={namedList}
              {...field('lostWords')}
            />
            <Belonging {...sheet} />
          </>
        );
      }}
    </CharacterEditor>
  );
}
