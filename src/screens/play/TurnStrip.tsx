import { clsx } from 'clsx';
import { sheetsIn } from '@/rules/core/sheet/sheet';
import { isPlayedOn, type Link } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import type { Place } from './place';

/** On a linked table, whose turn it is shows on every screen. */
export function TurnStrip({ place: { game, host }, link }: { place: Place; link: Link }) {
  const gameState = useGameState();
  const party = link.role === 'player' ? sheetsIn(gameState.sheets, host.id, 'character') : [];
  const own = party.filter((sheet) => isPlayedOn(link, sheet)).map(({ id }) => id);
  const line = game.linking.turnLine?.(gameState, host.id, own);
  return (
    <p
      aria-live="polite"
      className={clsx(
        'truncate px-3 text-center text-xs leading-5 font-semibold empty:hidden print:hidden',
        line?.isOurs ? 'bg-accent text-on-accent' : 'bg-raised text-soft',
      )}
    >
      {line?.text}
    </p>
  );
}
