import { plural } from '@/rules/core/numbers';
import { listed } from '@/rules/core/words';
import type { Restored } from '@/storage/restoring';

const LEFT_OUT = {
  erased:
    'It holds something that you erased from this device, which was left out. “Import as a copy” brings it back.',
  binned: 'Something in it is in the bin here. Restore it from the first screen.',
  seated:
    'That character is already here, at their table. “Import as a copy” adds them a second time.',
};

export function describeRestored({
  entries,
  arrivals,
  content,
  damaged,
  leftOut,
  namesakes,
}: Restored) {
  const of = (kind: string) => arrivals.filter((sheet) => sheet.kind === kind).length;
  const counts = [
    [of('character'), 'character', 'characters'],
    [of('table'), 'table', 'tables'],
    [entries, 'entry of play', 'entries of play'],
    [content, 'record of content', 'records of content'],
  ] as const;
  const added = counts
    .filter(([count]) => count > 0)
    .map(([count, one, many]) => plural(count, one, many));
  return {
    summary:
      added.length > 0
        ? `Added ${listed(added)}.`
        : 'Nothing was added: there is nothing new in it.',
    notes: [
      ...(leftOut ? [LEFT_OUT[leftOut]] : []),
      ...(namesakes.length > 0
        ? [`There are now two called ${listed(namesakes)}, each with their own history.`]
        : []),
      ...(damaged > 0
        ? [
            `${plural(damaged, 'damaged part was', 'damaged parts were')} kept aside, so check that the sheets are whole.`,
          ]
        : []),
    ],
  };
}
