import type { SheetId } from '@/rules/core/ids';
import { characters } from '@/rules/daggerheart/character/character';
import { useGameState } from '@/stores/sheets';
import { DomainGlyph, domainStyle } from './domains';

export function ClassBanner({ id }: { id: SheetId }) {
  const { className, domains } = characters.get(useGameState(), id);
  const [first, second] = domains;
  return (
    <span className="class-banner" style={domainStyle(first, second)}>
      <DomainGlyph domain={first} className="size-4.5 shrink-0" />
      <bdi className="truncate font-display text-[15px] @max-[125px]:hidden">{className}</bdi>
      <DomainGlyph domain={second} className="size-4.5 shrink-0" />
    </span>
  );
}
