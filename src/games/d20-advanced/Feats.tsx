import { useState } from 'react';
import { Act, ActForm } from '@/games/shared/acting';
import { useAllies } from '@/games/shared/allies';
import { combatOf } from '@/rules/core/combat';
import { plural } from '@/rules/core/numbers';
import type { SheetId } from '@/rules/core/sheet';
import { capitalise, dotted } from '@/rules/core/words';
import {
  characters,
  combatantsAt,
  type Character,
  type Combatant,
  type Feat,
} from '@/rules/d20-advanced/combatant';
import { launchPlan } from '@/rules/d20-advanced/planning';
import { activateFeat, adjustDice, type Recipient } from '@/rules/d20-advanced/pool';
import { useSheets } from '@/stores/sheets';
import { useBound } from '@/widgets/bind';
import { Button } from '@/widgets/Button';
import { ListRow } from '@/widgets/ListRow';
import { byName } from '@/widgets/options';
import { Hint } from '@/widgets/Panel';
import { PickMany } from '@/widgets/pickers';
import { StepRow } from '@/widgets/StepRow';

const MOVE_WORDS = { gain: 'Gain', spend: 'Spend', give: 'Give', strip: 'Strip' };

export const featLine = ({ kind, ranks, move, dice }: Feat) =>
  dotted(
    capitalise(kind),
    ranks > 1 && `rank ${ranks}`,
    move && `${MOVE_WORDS[move]} ${plural(dice, 'die', 'dice')}`,
  );

/** Everyone else whom a die can reach: on this device, a guest, or by word of mouth. */
export function useRecipients(id: SheetId): { label: string; recipient: Recipient }[] {
  const scene = useSheets();
  const combat = combatOf(scene, id);
  const here = combatantsAt(scene, combat.id).filter((other) => other.id !== id);
  return [
    ...here.map((other) => ({ label: other.name, recipient: { id: other.id } })),
    ...combat.guests.map(({ name }) => ({ label: name, recipient: { name } })),
    { label: 'Someone on another device', recipient: { name: 'them' } },
  ];
}

function FeatRow({ who, feat }: { who: Combatant; feat: Feat }) {
  const [isAiming, setAiming] = useState(false);
  const recipients = useRecipients(who.id);
  const label = `Use ${feat.name}`;
  const needsTarget = feat.move === 'give' || feat.move === 'strip';
  return (
    <>
      <ListRow name={feat.name} detail={dotted(featLine(feat), feat.text)}>
        {needsTarget && (
          <Button aria-label={label} aria-expanded={isAiming} onClick={() => setAiming(!isAiming)}>
            Use
          </Button>
        )}
        {feat.move && !needsTarget && (
          <Act aria-label={label} action={activateFeat(who.id, feat.id)}>
            Use
          </Act>
        )}
      </ListRow>
      {isAiming && (
        <StepRow label="On whom">
          {recipients.map(({ label: name, recipient }, at) => (
            <Act
              key={at}
              action={activateFeat(who.id, feat.id, recipient)}
              onDone={() => setAiming(false)}
            >
              {name}
            </Act>
          ))}
        </StepRow>
      )}
    </>
  );
}

export function Feats({ who }: { who: Combatant }) {
  return (
    <>
      {who.role !== '' && (
        <ListRow
          name={who.role}
          detail={dotted(who.roleAbility, who.roleEarns && `Earns a die: ${who.roleEarns}`)}
        >
          <Act
            aria-label={`Earn a die as ${who.role}`}
            action={adjustDice(who.id, 1, `Earned a die as ${who.role}`)}
          >
            +1 die
          </Act>
        </ListRow>
      )}
      {who.feats.map((feat) => (
        <FeatRow key={feat.id} who={who} feat={feat} />
      ))}
      {who.fx.map(({ id, name, rank, text }) => (
        <ListRow key={id} name={name} detail={dotted(`FX, rank ${rank}`, text)} />
      ))}
    </>
  );
}

export function LaunchForm({ pc }: { pc: Character }) {
  const allies = useAllies(characters, pc);
  const covered = useBound(
    allies.slice(0, Math.max(0, pc.abilities.intelligence)).map(({ id }) => id),
  );
  return (
    <ActForm action={launchPlan(pc.id, covered.value)} submit="Launch the plan">
      <Hint>A plan is ready, with a Wits total of {pc.readiedPlan}.</Hint>
      {allies.length > 0 && (
        <PickMany label="It also covers" options={byName(allies)} {...covered} />
      )}
    </ActForm>
  );
}
