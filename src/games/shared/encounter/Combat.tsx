import { useState, type ReactNode } from 'react';
import type { Linking } from '@/games/game';
import type { SheetState } from '@/rules/core/action/action';
import { UNSEEN } from '@/rules/core/attempt/hiding';
import { foesElsewhere } from '@/rules/core/attempt/public-foes';
import type { SheetId } from '@/rules/core/ids';
import { plain } from '@/rules/core/numbers';
import { addGuest, combatOf, setInitiative, type Combat } from '@/rules/core/table/combat';
import type { Turn, Turns } from '@/rules/core/table/turns';
import { capitalise, dotted } from '@/rules/core/words';
import { isPlayedOn, useIsPlayerDevice, useLink } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { Act, RemoveItem } from '../acting';
import { NumberForm } from '../NumberButton';
import { Glance } from './Glance';
import { GuestsPanel } from './GuestsPanel';
import { RoundBar } from './RoundBar';
import { FoeSigns } from './SeenFoes';

interface CombatProps {
  turns: Turns;
  combat: Combat;
}

function actingIn(gameState: SheetState, turns: Turns, combat: Combat): string | undefined {
  const { turn } = combat;
  return turn
    ? (turns.order(gameState, combat).find(({ id }) => id === turn.id)?.name ?? UNSEEN)
    : undefined;
}

export const turnLineFor =
  (turns: Turns): Linking['turnLine'] =>
  (gameState, table, own) => {
    const combat = combatOf(gameState, table);
    if (combat.encounter === null) return null;
    const acting = actingIn(gameState, turns, combat);
    const isOurs = own.some((id) => id === combat.turn?.id);
    return {
      isOurs,
      text: dotted(`Round ${combat.round}`, acting && `${acting}’s turn`, isOurs && 'you’re up'),
    };
  };

export function CombatBar({ turns, combat, children }: CombatProps & { children?: ReactNode }) {
  const gameState = useGameState();
  const { id, turn } = combat;
  const isSolo = gameState.sheets.get(id)?.kind !== 'table';
  const [first, later] = isSolo ? ['Start my turn', 'End my turn'] : ['First turn', 'Next turn'];
  return (
    <RoundBar
      combat={combat}
      noun="combat"
      acting={actingIn(gameState, turns, combat)}
      start={{ action: turns.start(id) }}
      next={{ action: turns.nextTurn(id), label: turn ? later : first }}
      end={turns.end(id)}
    >
      {children}
    </RoundBar>
  );
}

interface TurnOrderProps extends CombatProps {
  /** The game's word for initiative. */
  word: string;
  /** How someone on this device stands. */
  children: (id: SheetId) => ReactNode;
}

const ROW_CLASS =
  '-mx-1.5 flex flex-wrap items-center gap-2 rounded-xl border border-transparent px-1.5 py-1 aria-[current=true]:border-accent';

/** On a player's device: a place in the order, and nothing to change but their own late entry. */
function SeenTurn({
  turns,
  combat,
  word,
  turn,
  place,
  children,
}: TurnOrderProps & { turn: Turn; place: number }) {
  const gameState = useGameState();
  const sheet = gameState.sheets.get(turn.id);
  const foe = foesElsewhere(gameState, combat.id).find(({ id }) => id === turn.id);
  const isOn = combat.encounter !== null;
  const isOwn = isPlayedOn(useLink(combat.id), sheet);
  const hasPlace = foe !== undefined || turn.initiative !== null;
  return (
    <li aria-current={combat.turn?.id === turn.id} className={ROW_CLASS}>
      {isOn && (
        <span className="w-7 shrink-0 text-center font-display text-lg text-soft">
          {hasPlace ? place : '?'}
        </span>
      )}
      <Glance pc={turn} isLinked={sheet !== undefined} detail={turn.isOut ? 'down' : undefined}>
        {foe ? <FoeSigns foe={foe} /> : sheet && children(turn.id)}
      </Glance>
      {isOwn && isOn && !hasPlace && (
        <Act aria-label={`Roll ${word} for ${turn.name}`} action={turns.join(turn.id)}>
          Roll
        </Act>
      )}
    </li>
  );
}

function TurnRow({ turns, combat, word, turn, children }: TurnOrderProps & { turn: Turn }) {
  const [isEditing, setEditing] = useState(false);
  const { id, name, initiative, isOut } = turn;
  const kind = useGameState().sheets.get(id)?.kind;
  const isOn = combat.encounter !== null;

  return (
    <li aria-current={combat.turn?.id === id} className={ROW_CLASS}>
      {isOn && (
        <Button
          aria-label={`${capitalise(word)} of ${name}: ${initiative ?? 'none yet'}`}
          aria-expanded={isEditing}
          className="w-11 shrink-0 px-0!"
          onClick={() => setEditing(!isEditing)}
        >
          <span className="font-display text-lg">
            {initiative === null ? '?' : plain(initiative)}
          </span>
        </Button>
      )}
      <Glance pc={turn} isLinked={kind === 'character'} detail={isOut ? 'out' : undefined}>
        {kind && children(id)}
      </Glance>
      {!kind && <RemoveItem sheet={combat.id} item={turn} />}
      {kind && isOn && initiative === null && (
        <Act aria-label={`Roll ${word} for ${name}`} action={turns.join(id)}>
          Roll
        </Act>
      )}
      {isEditing && (
        <NumberForm
          label={capitalise(word)}
          min={-99}
          act={(value) => setInitiative(combat.id, id, value, `${word} ${plain(value)}`)}
          onDone={() => setEditing(false)}
        />
      )}
    </li>
  );
}

export function TurnOrder(props: TurnOrderProps) {
  const order = props.turns.order(useGameState(), props.combat);
  const isPlayerDevice = useIsPlayerDevice(props.combat.id);
  return (
    <GuestsPanel
      table={props.combat.id}
      title={`${capitalise(props.word)} order`}
      add={(name) => addGuest(props.combat.id, name)}
      isEmpty={order.length === 0}
    >
      <ol>
        {order.map((turn, at) =>
          isPlayerDevice ? (
            <SeenTurn key={turn.id} turn={turn} place={at + 1} {...props} />
          ) : (
            <TurnRow key={turn.id} turn={turn} {...props} />
          ),
        )}
      </ol>
    </GuestsPanel>
  );
}
