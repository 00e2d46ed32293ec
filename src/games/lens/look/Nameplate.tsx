import type { SheetId } from '@/rules/core/ids';
import { characters } from '@/rules/lens/character';
import { useGameState } from '@/stores/sheets';

export function Nameplate({ id }: { id: SheetId }) {
  const { species, campaign } = characters.get(useGameState(), id);
  return <bdi className="nameplate truncate">{species || campaign}</bdi>;
}
