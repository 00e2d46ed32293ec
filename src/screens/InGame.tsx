import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import type { Game } from '@/games/game';
import type { Listing } from '@/games/registry';
import { discardRollDraft } from '@/games/shared/roll/roll-draft';
import { useDiceRequest } from '@/stores/dice';
import { offerUnsavedMove, RulesContext } from '@/stores/dispatch';
import { DicePad } from '@/widgets/rolls/DicePad';
import { RollLookContext } from '@/widgets/rolls/roll-look';

/** Loads a game, and gives the screen inside its rules, its look and the pad for real dice. */
export function InGame({
  listing,
  children,
}: {
  listing: Listing;
  children: (game: Game) => ReactNode;
}) {
  const game = listing.code.useLoaded()?.game;
  const request = useDiceRequest((state) => state.request);

  // On the root, so that dialogs take the look too.
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    dataset.game = listing.id;
    return () => void delete dataset.game;
  }, [listing]);

  useEffect(() => game && offerUnsavedMove(game.rules, discardRollDraft), [game]);

  if (!game) return null;
  return (
    <RulesContext value={game.rules}>
      <RollLookContext value={game}>{children(game)}</RollLookContext>
      {request && <DicePad specs={request.specs} onDone={request.answer} />}
    </RulesContext>
  );
}
