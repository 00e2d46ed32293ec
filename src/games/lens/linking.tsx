import type { HarmProps, Linking } from '@/games/game';
import { describeDamage } from '@/games/shared/link/harm-wording';
import { memberOf } from '@/rules/core/collections';
import { facesOf } from '@/rules/core/dice/dice';
import { challenges, setRival, setTarget } from '@/rules/lens/challenge';
import { characters } from '@/rules/lens/character';
import { rollingWith } from '@/rules/lens/definition';
import { successesOf } from '@/rules/lens/successes';
import { ASPECTS, QUALITIES } from '@/rules/lens/terms';
import { useGameState } from '@/stores/sheets';
import { DamageForm } from './DamageForm';
import { useRollDraft } from './roll/draft';

function Harm({ id, kind, amount, onDone }: HarmProps) {
  return (
    <DamageForm
      victim={characters.get(useGameState(), id)}
      known={{ amount, aspect: memberOf(ASPECTS, kind) ?? 'body' }}
      onDone={onDone}
    />
  );
}

export const linking: Linking = {
  calls: QUALITIES,
  useCall(id) {
    const pc = characters.get(useGameState(), id);
    const { open } = useRollDraft(id);
    return (call) => {
      const quality = memberOf(QUALITIES, call) ?? 'agility';
      open({
        ...rollingWith(pc.abilities.find((ability) => ability.quality === quality)),
        quality,
      });
    };
  },
  judge: setTarget,
  opposed: {
    callFor: (roll) => {
      const state = challenges.is(roll) ? challenges.parse(roll).state : null;
      return state?.setup.isOpposed && state.rival === null ? state.setup.quality : null;
    },
    settle: (own, theirs) => {
      const { dice, state } = challenges.parse(theirs);
      const target = state.target ?? challenges.parse(own).state.target;
      return target === null
        ? null
        : setRival(own, successesOf(facesOf(dice), state.tweaks, target));
    },
  },
  harms: { kinds: ASPECTS, amount: 'Damage', describe: describeDamage, Form: Harm },
};
