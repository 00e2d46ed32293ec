import { Act, ActTrack, RemoveItem } from '@/games/shared/acting';
import { Glance } from '@/games/shared/encounter/Glance';
import { GuestsPanel } from '@/games/shared/encounter/GuestsPanel';
import { adjustTrack } from '@/rules/core/action/by-hand';
import type { NamedSheet } from '@/rules/core/sheet/schema';
import {
  addGuest,
  guestsOf,
  isInCombat,
  setInitiative,
  type Combat,
} from '@/rules/core/table/combat';
import { characters, type Character } from '@/rules/lens/character';
import { actingOrder, canRush, initiativeTarget, rush } from '@/rules/lens/skirmish';
import { ASPECTS, BRACKETS } from '@/rules/lens/terms';
import { useDispatch } from '@/stores/dispatch';
import { useIsPlayerDevice, useIsRemote } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { Hint } from '@/widgets/display/text';
import { Tally } from '@/widgets/display/Track';
import { Select } from '@/widgets/forms/fields';
import { LOOKS } from '../looks';
import { useRollDraft } from '../roll/draft';
import { Standing } from '../Sheet';

export function Skirmisher({ pc }: { pc: Character }) {
  const gameState = useGameState();
  const { open, suggest } = useRollDraft(pc.id);
  const isOn = isInCombat(gameState, pc.id);
  const isAnothers = useIsRemote(pc.log)(pc.id);
  const isReadOnly = useIsPlayerDevice(pc.log) && isAnothers;
  return (
    <div className="space-y-1">
      <Glance pc={pc}>
        {ASPECTS.map((aspect) => (
          <Tally key={aspect} look={LOOKS[aspect]} track={pc[aspect]} />
        ))}
        {pc.void.value > 0 && <Tally look={LOOKS.void} track={pc.void} />}
        <Standing pc={pc} />
      </Glance>
      {isOn && pc.initiative === null && !isReadOnly && (
        <Button
          className="w-full"
          aria-label={`Roll initiative for ${pc.name}`}
          onClick={() => open(suggest('initiative'))}
        >
          Roll initiative
        </Button>
      )}
      {pc.initiative !== null && (
        <ActTrack
          look={LOOKS.momentum}
          track={pc.momentum}
          owner={pc.name}
          isReadOnly={isReadOnly}
          size="size-4"
          adjust={(by) => adjustTrack(characters, pc.id, 'momentum', by)}
        />
      )}
      {canRush(pc) && !isReadOnly && (
        <Act className="w-full" action={rush(pc.id)}>
          Act before the foes, for 1 Momentum
        </Act>
      )}
    </div>
  );
}

type GuestEntrant = NamedSheet & { initiative: number | null };

function Guest({ combat, guest }: { combat: Combat; guest: GuestEntrant }) {
  const dispatch = useDispatch();
  const isPlayerDevice = useIsPlayerDevice(combat.id);
  const options = BRACKETS.map((label, id) => ({ id, label }));
  const enter = (bracket: number | null) =>
    bracket !== null &&
    dispatch(setInitiative(combat.id, guest.id, bracket, BRACKETS[bracket] ?? ''));
  return (
    <div className="flex items-end gap-1">
      {combat.encounter === null || isPlayerDevice ? (
        <Glance pc={guest} isLinked={false} detail="on their own phone">
          {null}
        </Glance>
      ) : (
        <Select
          label={guest.name}
          className="flex-1"
          options={[{ id: null, label: 'Not rolled' }, ...options]}
          value={guest.initiative}
          onChange={enter}
        />
      )}
      {!isPlayerDevice && <RemoveItem sheet={combat.id} item={guest} />}
    </div>
  );
}

export function Brackets({ combat }: { combat: Combat }) {
  const gameState = useGameState();
  const everyone: (Character | GuestEntrant)[] = [
    ...characters.inLog(gameState, combat.log),
    ...guestsOf(combat),
  ];
  const { before, after, unrolled } = actingOrder(everyone);
  const groups = { 'Before the foes': before, 'After the foes': after, 'Yet to roll': unrolled };
  const isOn = combat.encounter !== null;
  const target = initiativeTarget(gameState, combat.id);

  return (
    <GuestsPanel
      table={combat.id}
      title={isOn ? 'Initiative brackets' : 'The party'}
      add={(name) => addGuest(combat.id, name)}
      isEmpty={everyone.length === 0}
    >
      {isOn && target !== null && unrolled.length > 0 && (
        <Hint>Initiative is a Challenge at TN {target}.</Hint>
      )}
      {Object.entries(groups)
        .filter(([, members]) => members.length > 0)
        .map(([name, members]) => (
          <div key={name} role="group" aria-label={name} className="space-y-2">
            {isOn && <h3 className="border-b border-line text-sm text-accent">{name}</h3>}
            {members.map((member) =>
              'log' in member ? (
                <Skirmisher key={member.id} pc={member} />
              ) : (
                <Guest key={member.id} combat={combat} guest={member} />
              ),
            )}
          </div>
        ))}
    </GuestsPanel>
  );
}
