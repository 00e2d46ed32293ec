import { Crosshair, Lightbulb, Sword } from 'lucide-react';
import { Act } from '@/games/shared/acting';
import { SheetLayout } from '@/games/shared/layouts';
import { EditHint } from '@/games/shared/sheet/EditHint';
import { Notes } from '@/games/shared/sheet/Notes';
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
import { RollTile, RowButton } from '@/widgets/buttons/Tile';
import { Prose } from '@/widgets/display/text';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { ListRow } from '@/widgets/layout/ListRow';
import { Panel, TrackCard } from '@/widgets/layout/Panel';
import { Feats } from './Feats';
import { attackLine } from './fields';
import { LaunchForm } from './LaunchForm';
import { useRollDraft } from './roll/draft';
import { Harm, StateBadges, StateTrack } from './State';

function Play({ pc }: { pc: Character }) {
  const gameState = useGameState();
  const { open, suggest } = useRollDraft(pc.id);
  return (
    <>
      <div className="grid grid-cols-4 gap-1.5">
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
      </div>
      <TrackCard>
        <StateTrack who={pc} name="combatDice" />
        <StateTrack who={pc} name="injuries" />
        {isTurnOf(gameState, pc.id) && <StateTrack who={pc} name="actions" />}
        <div className="flex flex-wrap gap-1 empty:hidden">
          <StateBadges who={pc} />
        </div>
      </TrackCard>
      <div className="grid grid-cols-3 gap-1.5">
        {ABILITIES.map((ability) => (
          <RollTile
            key={ability}
            name={capitalise(ability)}
            figure={signed(pc.abilities[ability])}
            onClick={() => open({ basis: { type: 'ability', ability } })}
          />
        ))}
      </div>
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

export function Sheet({ id }: { id: SheetId }) {
  const pc = characters.get(useGameState(), id);
  const { open } = useRollDraft(id);
  const sources = RESISTANCES.map((name) => {
    const number = resistanceOf(pc, name);
    return (
      <ListRow key={name} name={`${capitalise(name)} ${number.value}`} detail={explain(number)} />
    );
  });

  return (
    <SheetLayout play={<Play pc={pc} />}>
      <Panel title="Role, feats and FX">
        <Feats who={pc} />
        <ListRow name="GM Fiat" detail="The GM rerolled against you, on another device">
          <Act aria-label="Record a Fiat" action={recordFiat(id)}>
            +1 die
          </Act>
        </ListRow>
        <StateTrack who={pc} name="heroDice" />
      </Panel>
      <Panel title="Skills">
        <div className="flex flex-wrap gap-1.5 *:grow *:basis-24">
          {pc.skills.map((skill) => (
            <RollTile
              key={skill.id}
              name={skill.name}
              figure={signed(sumOf(skillTerms(pc, skill)))}
              onClick={() => open({ basis: { type: 'skill', id: skill.id } })}
            />
          ))}
        </div>
        {pc.readiedPlan === null ? (
          <Button icon={Lightbulb} className="w-full" onClick={() => open({ kind: 'plan' })}>
            Make a plan
          </Button>
        ) : (
          <LaunchForm pc={pc} />
        )}
      </Panel>
      <Panel title="Harm and conditions">
        <Harm who={pc} />
        <Disclosure summary="Where the Resistances come from">{sources}</Disclosure>
      </Panel>
      {pc.gear !== '' && (
        <Panel title="Gear">
          <Prose>{pc.gear}</Prose>
        </Panel>
      )}
      <Notes owner={id} />
    </SheetLayout>
  );
}
