import { Bandage, Hammer, HeartCrack, Rewind, Search, Swords } from 'lucide';
import { capitalise } from '@/rules/core/words';
import { skillName, type Character } from '@/rules/witchgates/character/character';
import { notchesOf } from '@/rules/witchgates/character/miss-fortune';
import { ATTRIBUTES } from '@/rules/witchgates/terms';
import { Button } from '@/widgets/buttons/Button';
import { RollTile, Tiles } from '@/widgets/buttons/Tile';
import { Boxes } from '@/widgets/display/Track';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { HarmForm } from '../HarmForm';
import { useOpenBuilder } from '../roll/draft';
import { FlashbackForm, notchLook } from './MissFortune';

export function Pools({ pc }: { pc: Character }) {
  const open = useOpenBuilder(pc);
  const skills = pc.skills.filter(({ kind }) => kind === 'skill');
  return (
    <>
      <Tiles across={4}>
        {ATTRIBUTES.map((attribute) => (
          <div key={attribute} className="grid justify-items-center gap-0.5 *:first:w-full">
            <RollTile
              name={capitalise(attribute)}
              figure={pc.attributes[attribute]}
              onClick={() => open.with({ type: 'attribute', attribute })}
            />
            <Boxes look={notchLook(attribute)} track={notchesOf(pc, attribute)} />
          </div>
        ))}
      </Tiles>
      <Tiles across={4}>
        {skills.map((skill) => (
          <RollTile
            key={skill.id}
            name={skillName(skill)}
            figure={skill.level}
            onClick={() => open.with({ type: 'skill', id: skill.id })}
          />
        ))}
      </Tiles>
    </>
  );
}

export function Actions({ pc }: { pc: Character }) {
  const open = useOpenBuilder(pc);
  return (
    <Tiles across={3}>
      <Button icon={Swords} onClick={() => open.for({ type: 'attack' })}>
        Attack
      </Button>
      <DialogButton title="Take harm" look="danger" icon={HeartCrack} className="px-1!">
        {(close) => <HarmForm id={pc.id} onDone={close} />}
      </DialogButton>
      <DialogButton title="Flashback" icon={Rewind} className="px-1!">
        {(close) => <FlashbackForm pc={pc} onDone={close} />}
      </DialogButton>
      <Button icon={Hammer} aria-label="Craft a merit" onClick={() => open.for({ type: 'craft' })}>
        Craft
      </Button>
      <Button icon={Bandage} onClick={() => open.for({ type: 'restore' })}>
        Restore
      </Button>
      <Button icon={Search} onClick={() => open.for({ type: 'acquire' })}>
        Acquire
      </Button>
    </Tiles>
  );
}
