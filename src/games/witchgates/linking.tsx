import type { HarmProps, Linking } from '@/games/game';
import { HelpPrompts } from '@/games/shared/link/HelpPrompts';
import { memberOf } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { characters } from '@/rules/witchgates/character/character';
import { fullestRows, lendNotch } from '@/rules/witchgates/character/miss-fortune';
import { setupOf } from '@/rules/witchgates/check/setup';
import { ATTRIBUTES, HARMFUL_TROUBLES, TROUBLES } from '@/rules/witchgates/terms';
import { useGameState } from '@/stores/sheets';
import { HarmForm } from './HarmForm';
import { useRollDraft } from './roll/draft';

function Harm({ id, kind, onDone }: HarmProps) {
  return <HarmForm id={id} trouble={memberOf(TROUBLES, kind)} onDone={onDone} />;
}

function Prompts({ id }: { id: SheetId }) {
  const pc = characters.get(useGameState(), id);
  const [row = ATTRIBUTES[0]] = fullestRows(pc, 1);
  return (
    <HelpPrompts
      pc={pc}
      offer="Lend a miss-fortune"
      give={(asker) => lendNotch(id, row, asker)}
      describe={() => 'one more die'}
    />
  );
}

export const linking: Linking = {
  calls: ATTRIBUTES,
  useCall(id) {
    const { open } = useRollDraft(id);
    return (call) =>
      open({
        setup: setupOf({
          basis: {
            type: 'attribute',
            attribute: memberOf(ATTRIBUTES, call) ?? 'insight',
          },
        }),
      });
  },
  harms: {
    kinds: HARMFUL_TROUBLES,
    amount: null,
    describe: (trouble) => `${trouble} harm`,
    Form: Harm,
  },
  Prompts,
};
