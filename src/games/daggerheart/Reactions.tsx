import { X } from 'lucide';
import { useState } from 'react';
import { Act } from '@/games/shared/acting';
import { Prompt } from '@/games/shared/link/Prompt';
import { isOfPastFight } from '@/rules/core/attempt/scene';
import type { SheetId } from '@/rules/core/ids';
import { dotted } from '@/rules/core/words';
import { formatPrice } from '@/rules/daggerheart/abilities/costs';
import { characters, type Character } from '@/rules/daggerheart/character/character';
import { describeChange } from '@/rules/daggerheart/roll/roll-options';
import { hasReactions, openingsIn } from '@/rules/daggerheart/team/openings';
import { useLatestRolls } from '@/stores/history';
import { useGameState } from '@/stores/sheets';
import { IconButton } from '@/widgets/buttons/Button';
import { useFreshSince } from './freshness';

function Openings({ pc }: { pc: Character }) {
  const gameState = useGameState();
  const [thread] = useLatestRolls(pc.log, 1) ?? [];
  const since = useFreshSince();
  const [passed, setPassed] = useState<string[]>([]);
  if (!thread || thread.time < since) return null;
  if (thread.attempts?.some((attempt) => isOfPastFight(gameState, attempt))) return null;

  return openingsIn(gameState, pc, thread)
    .filter(({ event }) => !passed.includes(event))
    .map(({ event, text, reactions }) => (
      <Prompt key={event} text={`${pc.name} can react`} detail={text}>
        {reactions.map(({ usable, moves }) => (
          <Act key={usable.key} action={moves}>
            {dotted(describeChange(usable), formatPrice(usable.ability.cost, usable.ability.pool))}
          </Act>
        ))}
        <IconButton
          icon={X}
          label={`Pass, ${pc.name}`}
          onClick={() => setPassed([...passed, event])}
        />
      </Prompt>
    ));
}

export function Reactions({ id }: { id: SheetId }) {
  const pc = characters.get(useGameState(), id);
  return hasReactions(pc) && <Openings pc={pc} />;
}
