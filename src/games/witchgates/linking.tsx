import type { HarmProps, Linking } from '@/games/game';
import { setupOf } from '@/rules/witchgates/setup';
import { ATTRIBUTES, TROUBLES } from '@/rules/witchgates/terms';
import { HarmForm } from './HarmForm';
import { useRollDraft } from './roll/draft';

function Harm({ id, kind, onDone }: HarmProps) {
  return <HarmForm id={id} trouble={TROUBLES.find((each) => each === kind)} onDone={onDone} />;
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
            attribute: ATTRIBUTES.find((each) => each === call) ?? 'insight',
          },
        }),
      });
  },
  harms: {
    kinds: TROUBLES.slice(1),
    amount: null,
    describe: (trouble) => `${trouble} harm`,
    Form: Harm,
  },
};
