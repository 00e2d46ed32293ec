import { Redirect } from 'wouter';
import { listingOf } from '@/games/registry';
import { InGame } from './InGame';
import { Page } from './Page';

export function NewCharacter({ gameId }: { gameId: string }) {
  const listing = listingOf(gameId);
  if (!listing) return <Redirect to="/" replace />;
  return (
    <Page title={`${listing.name}: new character`}>
      <InGame listing={listing}>{(game) => <game.Editor id={null} />}</InGame>
    </Page>
  );
}
