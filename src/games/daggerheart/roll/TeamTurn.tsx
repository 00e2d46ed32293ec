import { useState, type ReactNode } from 'react';
import { Act } from '@/games/shared/acting';
import type { GameState } from '@/rules/core/action/action';
import type { SheetId } from '@/rules/core/ids';
import type { Thread } from '@/rules/core/journal/thread';
import { signed } from '@/rules/core/numbers';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { undo } from '@/rules/core/undo/undo';
import { characters } from '@/rules/daggerheart/character/character';
import { AGILITY } from '@/rules/daggerheart/roll/definition';
import { SIDES, type Side } from '@/rules/daggerheart/roll/duality';
import { setupOf } from '@/rules/daggerheart/roll/roll-plan';
import {
  groupRolls,
  leadGroup,
  netSupport,
  nextSupporter,
  reportSupport,
  supportGroup,
} from '@/rules/daggerheart/team/group-roll';
import { turnOf } from '@/rules/daggerheart/team/members';
import {
  chooseInTagTeam,
  nextMember,
  reportInTagTeam,
  rollInTagTeam,
  sharedAim,
  tagTeams,
} from '@/rules/daggerheart/team/tag-team';
import { rollOfMember } from '@/rules/daggerheart/team/team';
import { useDispatch } from '@/stores/dispatch';
import { useIsRemote, useLink } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { Hint } from '@/widgets/display/text';
import { Form } from '@/widgets/forms/Form';
import { NumberField } from '@/widgets/forms/ParsedField';
import { Segments } from '@/widgets/forms/Segments';
import { headline } from '@/widgets/rolls/wording';
import { attackSetup, MemberForm } from './MemberForm';

interface TurnProps {
  gameState: GameState;
  parent: RollRecord;
  /** The member whose screen this is, or -1. On linked phones, each answers at once. */
  own: number;
  isRemote: (id: SheetId | null) => boolean;
  /** This device plays whoever began it. */
  isChooser: boolean;
  heading: (text: string) => ReactNode;
}

function GroupTurn({ gameState, parent, own, isRemote, heading }: TurnProps) {
  const group = groupRolls.parse(parent);
  const member = own >= 0 ? own : nextSupporter(gameState, group);
  const supporter = group.state.supporters[member];
  const turn = `${parent.id}/${member}`;
  const aim = sharedAim(gameState, parent);

  if (!supporter && isRemote(parent.actor)) return heading(`Waiting for ${parent.who} to lead`);
  if (!supporter) {
    const support = netSupport(gameState, group);
    return (
      <>
        {heading(`${parent.who} leads, with ${signed(support)}`)}
        <MemberForm
          pc={characters.get(gameState, parent.actor)}
          turn={turn}
          initial={setupOf({ source: AGILITY })}
          support={support}
          roll={(setup) => leadGroup(parent, setup)}
        />
      </>
    );
  }
  if (rollOfMember(gameState, parent, member))
    return heading(`Did ${supporter.name} succeed? Mark it on the roll.`);

  const pc = isRemote(supporter.id) ? undefined : characters.find(gameState, supporter.id);
  return (
    <>
      {heading(
        isRemote(supporter.id)
          ? `Waiting for ${supporter.name}’s phone`
          : `${supporter.name} supports`,
      )}
      <div className="flex flex-wrap items-center gap-1.5">
        <Hint>{pc ? 'Already rolled?' : 'Their reaction roll:'}</Hint>
        <Act className="grow" action={reportSupport(parent, member, true)}>
          They passed
        </Act>
        <Act className="grow" action={reportSupport(parent, member, false)}>
          They failed
        </Act>
      </div>
      {pc && (
        <MemberForm
          pc={pc}
          turn={turn}
          initial={setupOf({ source: AGILITY, reaction: true, aim })}
          roll={(setup) => supportGroup(parent, member, setup)}
        />
      )}
    </>
  );
}

function ReportForm({ parent, member }: { parent: RollRecord; member: number }) {
  const dispatch = useDispatch();
  const [total, setTotal] = useState(13);
  const [side, setSide] = useState<Side>('hope');
  return (
    <Form
      onSubmit={() => dispatch(reportInTagTeam(parent, member, { total, side }))}
      className="space-y-2.5 pb-3"
    >
      <NumberField label="Their total" min={0} max={99} value={total} onChange={setTotal} />
      <Segments label="With" options={SIDES} value={side} onChange={setSide} />
      <Button type="submit" look="primary" className="min-h-12 w-full">
        Record their roll
      </Button>
    </Form>
  );
}

function TagTeamTurn({ gameState, parent, own, isRemote, isChooser, heading }: TurnProps) {
  const [isTyping, setTyping] = useState(false);
  const team = tagTeams.parse(parent);
  const member = own >= 0 ? own : nextMember(gameState, team);
  const ally = team.state.members[member];

  // One device chooses, so that partners who tap at once cannot choose differently.
  if (!ally && !isChooser) return heading(`${parent.who} chooses the roll that stands for both`);
  if (!ally) {
    return (
      <>
        {heading('Choose the roll that stands for both')}
        <div className="grid grid-cols-2 gap-2 pb-3">
          {team.state.members.map(({ name }, at) => {
            const roll = rollOfMember(gameState, parent, at);
            return (
              <Act
                key={at}
                look="primary"
                className="min-h-16 flex-col"
                action={chooseInTagTeam(parent, at)}
              >
                Use {name}’s <span className="font-display text-lg">{roll && headline(roll)}</span>
              </Act>
            );
          })}
        </div>
      </>
    );
  }
  const pc = isRemote(ally.id) ? undefined : characters.find(gameState, ally.id);
  return (
    <>
      {heading(
        isRemote(ally.id)
          ? `Waiting for ${ally.name}’s phone, or type it in`
          : `Tag Team: ${ally.name} rolls`,
      )}
      {pc && member > 0 && (
        <Button look="quiet" onClick={() => setTyping(!isTyping)}>
          {isTyping ? 'Roll it here instead' : 'Type their result in instead'}
        </Button>
      )}
      {pc && !isTyping ? (
        <MemberForm
          pc={pc}
          turn={`${parent.id}/${member}`}
          initial={attackSetup(pc, sharedAim(gameState, parent))}
          roll={(setup) => rollInTagTeam(parent, member, setup)}
        />
      ) : (
        <ReportForm parent={parent} member={member} />
      )}
    </>
  );
}

/** Whoever is next in a group roll or a Tag Team that is still gathering. */
export function TeamTurn({ id, thread }: { id: SheetId; thread: Thread }) {
  const isRemote = useIsRemote(thread.host);
  const link = useLink(thread.host);
  const gameState = { ...useGameState(), rolls: thread.rolls, dependents: [] };
  const [parent] = thread.rolls;
  if (!parent) return null;

  const Turn = groupRolls.is(parent) ? GroupTurn : TagTeamTurn;
  const heading = (text: string) => (
    <div className="flex items-center gap-2">
      <h2 className="min-w-0 flex-1 text-lg leading-tight">{text}</h2>
      <Act look="quiet" action={undo(thread)}>
        Call it off
      </Act>
    </div>
  );
  return (
    <Turn
      gameState={gameState}
      parent={parent}
      own={link ? turnOf(gameState, parent, id) : -1}
      isRemote={isRemote}
      isChooser={!isRemote(parent.actor) || thread.device === link?.device}
      heading={heading}
    />
  );
}
