import { lastChoiceIn } from '@/rules/core/attempt/awaiting';
import { nameOf } from '@/rules/core/sheet/sheet';
import { useDispatch } from '@/stores/dispatch';
import { useIsAsLeft, useLastStanding } from '@/stores/history';
import { useLink } from '@/stores/links';
import { useNotices } from '@/stores/notices';
import { LastAction } from '../LastAction';
import { subjectOf, type Place } from './place';
import { hidingFor } from './secrets';

/** Undo reaches whatever this device last did at this table, or for this character if they have none. */
export function UndoBar({ place, tab }: { place: Place; tab: string }) {
  const { host } = place;
  const link = useLink(host.id);
  const hides = hidingFor(place, tab);
  const standing = useLastStanding(host.id, link, hides);
  const last = useNotices((notices) => notices.last);
  const aside = useNotices((notices) => notices.aside);
  const isRedo = useNotices((notices) => notices.isRedo);
  const isAsLeft = useIsAsLeft(last && (last.undone || isRedo) ? last : undefined);
  const here = isAsLeft && last?.involves.includes(host.id) && !hides?.(last) ? last : undefined;
  return (
    <LastAction
      standing={standing}
      chosen={standing && lastChoiceIn(standing, link?.device)}
      viewer={nameOf(subjectOf(place, tab))}
      undone={here?.undone ? here : undefined}
      redone={isRedo ? here : undefined}
      aside={here && aside}
      dispatch={useDispatch()}
    />
  );
}
