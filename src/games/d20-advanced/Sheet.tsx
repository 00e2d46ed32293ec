import { Crosshair, Lightbulb, Sword } from 'lucide';
import { Act } from '@/games/shared/acting';
import { EditHint } from '@/games/shared/sheet/EditHint';
import { Notes } from '@/games/shared/sheet/Notes';
import { SheetLayout } from '@/games/shared/sheet/SheetLayout';
import type { SheetId } from '@/rules/core/ids';
import { signed, sumOf } from '@/rules/core/numbers';
import { explain } from '@/rules/core/sheet/derived';
import { isTurnOf } from '@/rules/core/table/turns';
import { capitalise } from '@/rules/core/words';
import { characters, type Character } from '@/rules/d20-advanced/combatant';
import { resistanceOf, skillTerms } from '@/rules/d20-advanced/numbers';
import { recordFiat } from '@/rules/d20-advanced/pool';
import { ABILITIES, RESISTANCES } from '@/rules/d20-advanced/terms';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { RollTile, RowButton, Tiles } from '@/widgets/buttons/Tile';
import { Prose } from '@/widgets/display/text';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { ListRow } from '@/widgets/layout/ListRow';
import { Panel, TrackCard } from '@/widgets/layout/Panel';
import { Feats } from './Feats';
import { attackLine } from './fields';
import { LaunchForm } from './LaunchForm';
import { Heap } from './look/Heap';
import { Ladder } from './look/Ladder';
import { useRollDraft } from './roll/draft';
import { Harm, StateBadges, StateTrack } from './State';

function Play({ pc }: { pc: Character }) {
  const gameState = useGameState();
  const { open, suggest } = useRollDraft(pc.id);
  return (
    <>
      <Tiles across={4}>
        {RESISTANCES.map((resistance) => (
          <RollTile
            key={resistance}
            name={capitalise(resistance)}
            figure={resistanceOf(pc, resistance).value}
            onClick={() =>
              open({ kind: 'resist', resistance, basis: { type: 'resistance', resistance } })
            }
          />
        ))}
      </Tiles>
      <TrackCard>
        <div className="grid grid-cols-2 items-end gap-x-4 gap-y-1">
          <Button
            look="object"
            aria-label="Grab the Combat Dice"
            disabled={pc.combatDice.value === 0}
            className="justify-self-center"
            onClick={() => open({ ...suggest('attack'), pool: 'combatDice' })}
          >
            <Heap count={pc.combatDice.value} />
          </Button>
          <Ladder who={pc} />
          <StateTrack who={pc} name="combatDice" isPictured />
          <StateTrack who={pc} name="injuries" isPictured />
        </div>
        {isTurnOf(gameState, pc.id) && <StateTrack who={pc} name="actions" />}
        <div className="flex flex-wrap gap-1 empty:hidden">
          <StateBadges who={pc} />
        </div>
      </TrackCard>
      <Tiles across={3}>
        {ABILITIES.map((ability) => (
          <RollTile
            key={ability}
            name={capitalise(ability)}
            figure={signed(pc.abilities[ability])}
            onClick={() => open({ basis: { type: 'ability', ability } })}
          />
        ))}
      </Tiles>
      {pc.attacks.length === 0 && <EditHint id={pc.id}>No attacks yet.</EditHint>}
      {pc.attacks.map((attack) => (
        <RowButton
          key={attack.id}
          icon={attack.reach === 'melee' ? Sword : Crosshair}
          name={attack.name}
          detail={attackLine(pc, attack)}
          onClick={() => open({ ...suggest('attack'), attack: attack.id })}
        />
      ))}
    </>
  );
}

function Powers({ pc }: { pc: Character }) {
  return (
    <Panel title="Role, feats and FX">
      <Feats who={pc} />
      <ListRow name="GM Fiat" detail="The GM rerolled against you, on another device: gain a die">
        <Act aria-label="Record a Fiat" action={recordFiat(pc.id)}>
          Record
        </Act>
      </ListRow>
      <StateTrack who={pc} name="heroDice" />
    </Panel>
  );
}

function Skills({ pc }: { pc: Character }) {
  const { open } = useRollDraft(pc.id);
  return (
    <Panel title="Skills">
      <Tiles across={3}>
        {pc.skills.map((skill) => (
          <RollTile
            key={skill.id}
            name={skill.name}
            figure={signed(sumOf(skillTerms(pc, skill)))}
            onClick={() => open({ basis: { type: 'skill', id: skill.id } })}
          />
        ))}
      </Tiles>
      {pc.readiedPlan === null ? (
        <Button icon={Lightbulb} className="w-full" onClick={() => open({ kind: 'plan' })}>
          Make a plan
        </Button>
      ) : (
        <LaunchForm pc={pc} />
      )}
    </Panel>
  );
}

function HarmPanel({ pc }: { pc: Character }) {
  const sources = RESISTANCES.map((name) => {
    const number = resistanceOf(pc, name);
    return (
      <ListRow key={name} name={`${capitalise(name)} ${number.value}`} detail={explain(number)} />
    );
  });
  return (
    <Panel title="Harm and conditions">
      <Harm who={pc} />
      <Disclosure summary="Where the Resistances come from">{sources}</Disclosure>
    </Panel>
  );
}

export function Sheet({ id }: { id: SheetId }) {
  const pc = characters.get(useGameState(), id);
  return (
    <SheetLayout
      play={<Play pc={pc} />}
      morePlay={<Skills pc={pc} />}
      sections={{
        Feats: <Powers pc={pc} />,
        Harm: <HarmPanel pc={pc} />,
        Notes: (
          <>
            {pc.gear !== '' && (
              <Panel title="Gear">
                <Prose>{pc.gear}</Prose>
              </Panel>
            )}
            <Notes owner={id} />
          </>
        ),
      }}
    />
  );
}
