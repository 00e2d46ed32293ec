import { Crown, Hexagon, Send, Sparkles, Sword } from 'lucide-react';
import { useState } from 'react';
import { Act, ActForm } from '@/games/shared/acting';
import { LateBonus } from '@/games/shared/roll/LateBonus';
import { NumberStep } from '@/games/shared/roll/NumberStep';
import { ask } from '@/rules/core/link/requests';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { capitalise, dotted } from '@/rules/core/words';
import { characters, findCombatant, npcSheets } from '@/rules/d20-advanced/combatant';
import { contests, type SideName } from '@/rules/d20-advanced/contest';
import { fiatSide, interruptsFor, invokeFiat, spendCombatDice } from '@/rules/d20-advanced/rerolls';
import {
  addBonus,
  criticalBonus,
  leadsToEffect,
  rollEffect,
  setNumber,
} from '@/rules/d20-advanced/rolls';
import { useIsRemote } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { Chip, ChipRow } from '@/widgets/buttons/Chip';
import { asChip, asMember, useBound } from '@/widgets/forms/bind';
import { percent } from '@/widgets/rolls/OddsBar';
import { StepRow } from '@/widgets/rolls/StepRow';
import { useRecipients } from '../recipients';

interface StepProps {
  roll: RollRecord;
}

function Interrupts({ roll }: StepProps) {
  const contest = contests.parse(roll);
  const { use, resistance } = contest.state;
  return interruptsFor(useGameState(), contest).map(({ side, who, pool, chance, milder }) => (
    <Act key={side} icon={Hexagon} className="basis-full" action={spendCombatDice(roll, side)}>
      <span>
        {who.name}: spend Combat Dice{' '}
        <span className="block text-xs font-normal text-soft">
          {dotted(
            `Best of ${pool}d20 for ${side === 'passive' ? capitalise(resistance ?? '') : `the ${use}`}`,
            chance !== null && `${percent(chance)} to ${side === 'passive' ? 'resist' : 'succeed'}`,
            milder > 0 &&
              percent(milder) !== percent(chance ?? 0) &&
              `${percent(milder)} to take less`,
            use === 'check' && 'if a feat allows',
          )}
        </span>
      </span>
    </Act>
  ));
}

function Fiat({ roll, side }: StepProps & { side: SideName }) {
  const { active, passive } = contests.parse(roll).state;
  const [npc, opponent] = side === 'active' ? [active, passive] : [passive, active];
  const recipients = useRecipients(npc?.id ?? roll.actor);
  const first = recipients.find(({ label }) => label === opponent?.name) ?? recipients.at(-1);
  const affected = useBound(first ? [first.recipient] : []);
  const [isOpen, setOpen] = useState(false);

  if (!isOpen)
    return (
      <Button icon={Crown} onClick={() => setOpen(true)}>
        GM Fiat
      </Button>
    );
  return (
    <ActForm
      action={invokeFiat(roll, affected.value)}
      submit={`Reroll ${npc?.name}’s ${side === 'active' ? 'roll' : 'Resistance'}`}
      onDone={() => setOpen(false)}
      className="w-full space-y-2"
    >
      <ChipRow label="Each one affected gains a Combat Die">
        {recipients.map(({ label, recipient }, at) => (
          <Chip key={at} {...asMember(affected, recipient)}>
            {label}
          </Chip>
        ))}
      </ChipRow>
    </ActForm>
  );
}

function EffectButtons({ roll }: StepProps) {
  const contest = contests.parse(roll);
  const target = findCombatant(useGameState(), contest.state.passive?.id ?? null);
  const meetsHeroDice = useBound(false);
  const critical = criticalBonus(contest);
  const rolling = (isCritical: boolean) =>
    rollEffect(roll, { isCritical, meetsHeroDice: meetsHeroDice.value });
  return (
    <>
      {critical > 0 && (
        <Act look="primary" icon={Sparkles} action={rolling(true)}>
          Critical effect: +{critical}
        </Act>
      )}
      <Act look={critical > 0 ? 'plain' : 'primary'} icon={Sword} action={rolling(false)}>
        Roll effect
      </Act>
      {target && target.heroDice.value > 0 && (
        <Chip {...asChip(meetsHeroDice)}>{target.name} declares Hero Dice</Chip>
      )}
    </>
  );
}

/** An NPC's roll stays on the GM's device, so a linked player gets its total, to meet with their own dice. */
function SendToPlayer({ roll }: StepProps) {
  const gameState = useGameState();
  const { use, passive, resistance } = contests.parse(roll).state;
  const pc = characters.find(gameState, passive?.id ?? null);
  const isRemote = useIsRemote(pc?.log);
  if (!pc || use !== 'attack' || !isRemote(pc.id) || !npcSheets.find(gameState, roll.actor))
    return null;
  const request = {
    kind: 'harm',
    to: pc.id,
    from: roll.who,
    what: resistance ?? 'defense',
    amount: roll.total,
  };
  return (
    <Act icon={Send} action={ask(pc.log, `Sent the attack to ${pc.name}`, [request])}>
      Let {pc.name} answer it
    </Act>
  );
}

function ContestSteps({ roll }: StepProps) {
  const gameState = useGameState();
  const contest = contests.parse(roll);
  const { active, passive, isResisting, resistance, use } = contest.state;
  const other = isResisting ? active : passive;
  const fiat = fiatSide(gameState, contest);
  const label = isResisting ? 'New total' : capitalise(resistance ?? 'DC');
  return (
    <StepRow>
      {leadsToEffect(contest) && <EffectButtons roll={roll} />}
      <SendToPlayer roll={roll} />
      <Interrupts roll={roll} />
      {fiat && <Fiat key={roll.id} roll={roll} side={fiat} />}
      {!other?.id && use !== 'plan' && (
        <NumberStep label={label} isNeeded={!other} act={(value) => setNumber(roll, value)} />
      )}
      <LateBonus add={(notation) => addBonus(roll, notation)} />
    </StepRow>
  );
}

export function Steps({ roll }: StepProps) {
  const isHere = findCombatant(useGameState(), roll.actor) !== undefined;
  return contests.is(roll) && isHere && <ContestSteps roll={roll} />;
}
