import { Handshake } from 'lucide';
import { useState } from 'react';
import { useAllies } from '@/games/shared/allies';
import { tryRule } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { times } from '@/rules/core/numbers';
import { characters } from '@/rules/daggerheart/character/character';
import { isAble } from '@/rules/daggerheart/character/conditions';
import type { Ally } from '@/rules/daggerheart/roll/roll-plan';
import { startGroupRoll } from '@/rules/daggerheart/team/group-roll';
import {
  joinTagTeam,
  startTagTeam,
  TAG_TEAM_HOPE,
  tagTeamCosts,
} from '@/rules/daggerheart/team/tag-team';
import { useDispatch } from '@/stores/dispatch';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { Chip, ChipRow } from '@/widgets/buttons/Chip';
import { RowButton } from '@/widgets/buttons/Tile';
import { Badge, Hint } from '@/widgets/display/text';
import { asMember } from '@/widgets/forms/bind';
import { TextField } from '@/widgets/forms/fields';
import { Form } from '@/widgets/forms/Form';
import { Stepper } from '@/widgets/forms/Stepper';
import { attackSetup, MemberForm } from './MemberForm';

interface StartProps {
  id: SheetId;
  onRolled: () => void;
}

export function StartGroup({ id: leader, onRolled }: StartProps) {
  const pc = characters.get(useGameState(), leader);
  const dispatch = useDispatch();
  const allies = useAllies(characters, pc).filter(isAble);
  const [chosen, setChosen] = useState(allies.map(({ id }) => id));
  const [elsewhere, setElsewhere] = useState(allies.length === 0 ? 2 : 0);

  async function start() {
    const here = allies
      .filter(({ id }) => chosen.includes(id))
      .map(({ id, name }) => ({ id, name }));
    const away = times(elsewhere, (at) => ({ id: null, name: `Supporter ${at + 1}` }));
    if (await dispatch(startGroupRoll(pc.id, [...here, ...away]))) onRolled();
  }

  return (
    <Form onSubmit={start} className="space-y-3 pb-3">
      <Hint>
        {pc.name} leads. Each supporter makes a reaction roll, for +1 if it succeeds and −1 if it
        fails.
      </Hint>
      {allies.length > 0 && (
        <ChipRow label="Supporters">
          {allies.map(({ id, name }) => (
            <Chip key={id} {...asMember({ value: chosen, onChange: setChosen }, id)}>
              {name}
            </Chip>
          ))}
        </ChipRow>
      )}
      <Stepper
        label="Supporters on other phones"
        min={0}
        max={8}
        value={elsewhere}
        onChange={setElsewhere}
      />
      <Button type="submit" look="primary" className="min-h-12 w-full">
        Start group roll
      </Button>
    </Form>
  );
}

export function StartTagTeam({ id: leader, onRolled }: StartProps) {
  const pc = characters.get(useGameState(), leader);
  const dispatch = useDispatch();
  const allies = useAllies(characters, pc).filter(isAble);
  const [friend, setFriend] = useState('');
  const [isJoining, setJoining] = useState(false);
  const costs = tryRule(() => tagTeamCosts(pc));

  async function start(partner: Ally) {
    if (await dispatch(startTagTeam(pc.id, partner))) onRolled();
  }

  if (isJoining) {
    return (
      <MemberForm
        pc={pc}
        turn="join"
        initial={attackSetup(pc)}
        roll={(setup) => joinTagTeam(pc.id, setup)}
        onRolled={onRolled}
      />
    );
  }
  return (
    <div className="space-y-2.5 pb-3">
      <Hint>
        Once a session, for {TAG_TEAM_HOPE} Hope: you and a partner both roll, and choose one roll
        to stand for both. On a hit, your damage is added together.
      </Hint>
      <Badge hue={costs.ok ? 'text-green' : 'text-amber'}>
        {costs.ok ? `Ready: ${pc.name} has ${pc.hope.value} Hope` : costs.reason}
      </Badge>
      {allies.map(({ id, name }) => (
        <RowButton
          key={id}
          icon={Handshake}
          name={`Team up with ${name}`}
          onClick={() => start({ id, name })}
        />
      ))}
      <Form
        onSubmit={() => start({ id: null, name: friend.trim() || 'your partner' })}
        className="flex items-end gap-1.5"
      >
        <TextField
          label="A partner on another phone"
          placeholder="Name"
          value={friend}
          onChange={setFriend}
          className="flex-1"
        />
        <Button type="submit">Start</Button>
      </Form>
      <Button look="quiet" className="w-full" onClick={() => setJoining(true)}>
        Join one that a friend started, for free
      </Button>
    </div>
  );
}
