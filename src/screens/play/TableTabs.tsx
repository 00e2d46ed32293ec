import { UserPlus } from 'lucide';
import { Link } from 'wouter';
import { newCharacterPath, playPath, type Tab } from '@/games/shared/paths';
import { FreeRoll } from '@/games/shared/roll/FreeRoll';
import { RollLayout, ROLLS_SHOWN } from '@/games/shared/roll/RollLayout';
import { SheetAvatar } from '@/games/shared/SheetAvatar';
import type { SheetId } from '@/rules/core/ids';
import { nameOf } from '@/rules/core/sheet/sheet';
import { useLatestRolls } from '@/stores/history';
import { useParty } from '@/stores/sheets';
import { ButtonLink } from '@/widgets/buttons/ButtonLink';
import { Hint } from '@/widgets/display/text';
import { Panel } from '@/widgets/layout/Panel';
import type { Place } from './place';

// What the Sheet and Roll tabs show when a table is open, not a character.

export function PartyList({ game, host, tab, onPick }: Place & { tab: Tab; onPick?: () => void }) {
  const party = useParty(host.log);
  return (
    <div className="space-y-2">
      {party.length === 0 && (
        <Hint>
          No character sheets are on this device. Players can keep theirs on their own phones.
        </Hint>
      )}
      {party.map((member) => (
        <Link
          key={member.id}
          href={playPath(member.id, tab)}
          onClick={onPick}
          className="flex min-h-14 pressable items-center gap-3 rounded-xl bg-raised px-3"
        >
          <SheetAvatar sheet={member} />
          <span className="min-w-0">
            <bdi className="block font-display">{nameOf(member)}</bdi>
            <span className="block text-xs text-soft">{game.describe(member)}</span>
          </span>
        </Link>
      ))}
      <ButtonLink
        href={newCharacterPath(host.game, host.id)}
        look="quiet"
        icon={UserPlus}
        className="w-full"
      >
        Add a character
      </ButtonLink>
    </div>
  );
}

export function TableParty(place: Place) {
  return (
    <div className="mx-auto max-w-xl p-3">
      <Panel title="The party">
        <PartyList {...place} tab="sheet" />
      </Panel>
    </div>
  );
}

export function TableRoll({ id }: { id: SheetId }) {
  return (
    <RollLayout threads={useLatestRolls(id, ROLLS_SHOWN) ?? []}>
      <FreeRoll id={id} />
    </RollLayout>
  );
}
