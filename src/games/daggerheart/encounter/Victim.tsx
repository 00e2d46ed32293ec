import { Send } from 'lucide-react';
import { Act } from '@/games/shared/acting';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { characters } from '@/rules/daggerheart/character/character';
import { damageOf, damageRolls, sendDamage } from '@/rules/daggerheart/harm/damage-roll';
import { useDependents } from '@/stores/history';
import { isPlayedOn, useLink } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Hint } from '@/widgets/display/text';
import { scrollIntoView } from '@/widgets/layout/scroll';
import { TakeDamage } from '../TakeDamage';

/** Each character that was hit takes the damage in turn, choosing whether to use armor. */
export function Victim({ record }: { record: RollRecord }) {
  const gameState = useGameState();
  const taken = useDependents(record.thread);
  const roll = damageRolls.parse(record);
  const pc = roll.state.targets
    .flatMap(({ id }) => characters.find(gameState, id) ?? [])
    .find(({ id }) => taken?.every(({ actor }) => actor !== id));
  const link = useLink(pc?.log);
  if (!pc) return null;
  const known = { amount: damageOf(roll), type: roll.state.type };
  return (
    <div ref={scrollIntoView} className="space-y-2">
      {link && !isPlayedOn(link, gameState.sheets.get(pc.id)) && (
        <Act look="primary" icon={Send} className="w-full" action={sendDamage(pc, record)}>
          Send it to {pc.name}, to choose armor
        </Act>
      )}
      <Hint>{link ? `Or take it here for ${pc.name}:` : `${pc.name} takes it:`}</Hint>
      <TakeDamage key={`${pc.id} ${known.amount}`} pc={pc} known={known} from={record.thread} />
    </div>
  );
}
