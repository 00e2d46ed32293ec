import { useState } from 'react';
import { Act } from '@/games/shared/acting';
import { plural } from '@/rules/core/numbers';
import { capitalise, dotted } from '@/rules/core/words';
import { type Combatant, type Feat } from '@/rules/d20-advanced/combatant';
import { activateFeat, adjustDice, recipientsFor } from '@/rules/d20-advanced/pool';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { ListRow } from '@/widgets/layout/ListRow';
import { StepRow } from '@/widgets/rolls/StepRow';

const MOVE_WORDS = { gain: 'Gain', spend: 'Spend', give: 'Give', strip: 'Strip' };

export const featLine = ({ kind, ranks, move, dice }: Feat) =>
  dotted(
    capitalise(kind),
    ranks > 1 && `rank ${ranks}`,
    move && `${MOVE_WORDS[move]} ${plural(dice, 'die', 'dice')}`,
  );

export const roleLine = ({ roleAbility, roleEarns }: Combatant) =>
  dotted(roleAbility, roleEarns && `Earns a die: ${roleEarns}`);

function FeatRow({ who, feat }: { who: Combatant; feat: Feat }) {
  const [isAiming, setAiming] = useState(false);
  const recipients = recipientsFor(useGameState(), who.id);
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
        <ListRow name={who.role} detail={roleLine(who)}>
          <Act
            aria-label={`Earn a die as ${who.role}`}
            action={adjustDice(who.id, 1, `Earned a die as ${who.role}`)}
          >
            Earn a die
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
