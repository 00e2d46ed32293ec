import type { GameRules } from '@/rules/core/game';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { TRAITS, type Trait } from './character/traits';
import { publicFoes } from './foes/public-foes';
import { answers } from './harm/answers';
import { MOVES } from './moves';
import { dualityRolls } from './roll/duality-roll';
import { COINS, HELP_DICE, MASSIVE_DAMAGE, TAG_TEAM_FEAR } from './rulings';

const isReaction = (roll: RollRecord) => dualityRolls.parse(roll).state.purpose === 'reaction';

export const callFor = (trait: Trait, asReaction: boolean) =>
  asReaction ? `${trait}-reaction` : trait;

export const daggerheart: GameRules = {
  id: 'daggerheart',
  version: 1,
  moves: MOVES,
  openRolls: [dualityRolls],
  check: {
    kind: dualityRolls.id,
    answers: (roll, call) =>
      TRAITS.some(
        (trait) =>
          dualityRolls.parse(roll).state.tags.includes(trait) &&
          callFor(trait, isReaction(roll)) === call,
      ),
    takesHelp: (roll) => !isReaction(roll),
  },
  answers,
  foes: publicFoes,
  rulings: [TAG_TEAM_FEAR, HELP_DICE, MASSIVE_DAMAGE, COINS],
};
