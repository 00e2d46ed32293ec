import { Circle, Droplet, Hexagon, Moon, Star, Zap } from 'lucide';
import { Act, ActTrack } from '@/games/shared/acting';
import { NameBadges } from '@/games/shared/encounter/Glance';
import { Conditions } from '@/games/shared/sheet/Conditions';
import { adjustTrack } from '@/rules/core/action/by-hand';
import type { SheetId } from '@/rules/core/ids';
import { plural } from '@/rules/core/numbers';
import { hasCondition } from '@/rules/core/sheet/conditions';
import { isTurnOf } from '@/rules/core/table/turns';
import { dotted } from '@/rules/core/words';
import { combatantOf, combatants, type Combatant } from '@/rules/d20-advanced/combatant';
import { becomeStaggered, fullRest, toggleCondition } from '@/rules/d20-advanced/harm';
import { resistanceOf } from '@/rules/d20-advanced/numbers';
import { lastRoundOf } from '@/rules/d20-advanced/planning';
import { adjustDice } from '@/rules/d20-advanced/pool';
import { CONDITIONS } from '@/rules/d20-advanced/terms';
import { useGameState } from '@/stores/sheets';
import { Badge, Hint } from '@/widgets/display/text';
import { Tally, type TrackLook } from '@/widgets/display/Track';
import { Panel } from '@/widgets/layout/Panel';
import { StepRow } from '@/widgets/rolls/StepRow';
import { Ladder } from './look/Ladder';

export const LOOKS = {
  combatDice: { name: 'Combat Dice', icon: Hexagon, hue: 'text-accent', counts: 'points' },
  heroDice: { name: 'Hero Dice', icon: Star, hue: 'text-gold', counts: 'points' },
  injuries: { name: 'Injuries', icon: Droplet, hue: 'text-red', counts: 'points' },
  stunned: { name: 'Stunned', icon: Zap, hue: 'text-violet', counts: 'marks' },
  actions: { name: 'Actions', icon: Circle, hue: 'text-green', counts: 'points' },
} satisfies Record<string, TrackLook>;

interface StateProps {
  who: Combatant;
  /** In a list of NPCs. */
  compact?: boolean;
}

const lapseNote = ({ lapsingDice, plan }: Combatant) =>
  plan && lapsingDice.value > 0
    ? `loses ${lapsingDice.value} after round ${lastRoundOf(plan)}`
    : undefined;

interface StateTrackProps extends StateProps {
  name: keyof typeof LOOKS;
  /** Something beside it draws it. */
  isPictured?: boolean;
}

const Nothing = () => null;

export function StateTrack({ who, compact, name, isPictured }: StateTrackProps) {
  const isPool = name === 'combatDice';
  return (
    <ActTrack
      look={isPictured ? { ...LOOKS[name], Drawing: Nothing } : LOOKS[name]}
      isStacked={isPictured}
      track={who[name]}
      size={isPool && !compact ? 'size-6' : 'size-4'}
      owner={compact ? who.name : undefined}
      verbs={isPool || name === 'injuries' ? ['Gain', 'Lose'] : undefined}
      note={isPool ? lapseNote(who) : undefined}
      adjust={(by) => (isPool ? adjustDice(who.id, by) : adjustTrack(combatants, who.id, name, by))}
    />
  );
}

export function StateBadges({ who }: StateProps) {
  return (
    <>
      {who.stunned.value > 0 && (
        <Badge hue="text-violet">Stunned{who.stunned.value > 1 && ' twice'}</Badge>
      )}
      <NameBadges items={who.conditions} />
      {who.plan && <Badge hue="text-green">Plan, to round {lastRoundOf(who.plan)}</Badge>}
    </>
  );
}

/** For the GM's initiative order. */
export function Standing({ id }: { id: SheetId }) {
  const gameState = useGameState();
  const who = combatantOf(gameState, id);
  const figures = dotted(
    `Defense ${resistanceOf(who, 'defense').value}`,
    `Toughness ${resistanceOf(who, 'toughness').value}`,
    isTurnOf(gameState, id) && `${plural(who.actions.value, 'action')} left`,
    lapseNote(who),
  );
  return (
    <>
      {who.initiative !== null && <Tally look={LOOKS.combatDice} track={who.combatDice} />}
      {who.injuries.value > 0 && <Tally look={LOOKS.injuries} track={who.injuries} />}
      <span className="text-xs text-soft">{figures}</span>
      <StateBadges who={who} />
    </>
  );
}

export function Harm({ who, compact }: StateProps) {
  return (
    <>
      <StateTrack who={who} compact={compact} name="stunned" />
      <Conditions creature={who} known={CONDITIONS} toggle={toggleCondition} />
      <StepRow>
        {hasCondition(who, 'Staggered') && (
          <Act action={becomeStaggered(who.id)}>Staggered again</Act>
        )}
        <Act icon={Moon} action={fullRest(who.id)}>
          Full rest
        </Act>
      </StepRow>
    </>
  );
}

export function LadderPanel() {
  return (
    <Panel title="Damage ladder">
      <Ladder />
      <Hint>Each rung includes those below it.</Hint>
    </Panel>
  );
}
