import type { Thread } from '@/rules/core/journal/thread';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { useRules } from '@/stores/dispatch';
import { useOpenThreads } from '@/stores/history';

/** A roll that is still gathering its members' dice. */
export const useGathering = (matches: (roll: RollRecord) => boolean): Thread | undefined =>
  useOpenThreads(useRules().id)?.find(
    ({ rolls: [parent] }) => parent?.stage === 'gathering' && matches(parent),
  );
