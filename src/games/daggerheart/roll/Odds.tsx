import type { Character } from '@/rules/daggerheart/character/character';
import { OUTCOME_TONES, targetsOf } from '@/rules/daggerheart/roll/aim';
import { OUTCOMES, type Outcome } from '@/rules/daggerheart/roll/duality';
import {
  AVERAGE_DIFFICULTY,
  oddsOf,
  type Plan,
  type Setup,
} from '@/rules/daggerheart/roll/roll-plan';
import { useGameState } from '@/stores/sheets';
import { OddsBar, type Slice } from '@/widgets/rolls/OddsBar';

const SHORT_NAMES: Record<Outcome, string> = {
  critical: 'Critical',
  'success-hope': 'Success, Hope',
  'success-fear': 'Success, Fear',
  'failure-hope': 'Fail, Hope',
  'failure-fear': 'Fail, Fear',
};

export function Odds({ pc, setup, plan }: { pc: Character; setup: Setup; plan: Plan }) {
  const gameState = useGameState();
  const odds = oddsOf(gameState, pc, setup, plan);
  const success = odds['success-hope'] + odds['success-fear'];
  const slices: Slice[] = setup.reaction
    ? [
        { label: 'Critical', tone: 'triumph', chance: odds.critical },
        { label: 'Success', tone: 'good', chance: success },
        { label: 'Failure', tone: 'bad', chance: odds['failure-hope'] + odds['failure-fear'] },
      ]
    : OUTCOMES.map((outcome) => ({
        label: SHORT_NAMES[outcome],
        tone: OUTCOME_TONES[outcome],
        chance: odds[outcome],
      }));
  const [only, another] = targetsOf(gameState, setup.aim);
  const against = only
    ? `against ${another ? 'at least one target' : only.name}`
    : `if the Difficulty is ${AVERAGE_DIFFICULTY}`;
  return (
    <OddsBar chance={odds.critical + success} caption={`to succeed ${against}`} slices={slices} />
  );
}
