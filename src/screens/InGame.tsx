import { useLayoutEffect, type ReactNode } from 'react';
import type { Game } from '@/games/game';
import type { Listing } from '@/games/registry';
import { useDiceRequest } from '@/stores/dice';
import { RulesContext } from '@/stores/dispatch';
import { DicePad } from '@/widgets/rolls/DicePad';

/** Loads a game, and gives the screen inside its rules, its accent and the pad for real dice. */
export function InGame({
  listing,
  children,
}: {
  listing: Listing;
  children: (game: Game) => ReactNode;
}) {
  const game = listing.code.useLoaded()?.game;
  const request = useDiceRequest((state) => state.request);

  // On the root, so that dialogs take the accent too.
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    style.setProperty('--accent', `var(--${listing.accent})`);
    return () => void style.removeProperty('--accent');
  }, [listing]);

  if (!game) return null;
  return (
    <RulesContext value={game.rules}>
      {children(game)}
      {request && <DicePad specs={request.specs} onDone={request.answer} />}
    </RulesContext>
  );
}
