import { Dices, Play, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Act, ActCounter } from '@/games/shared/acting';
import { dotted } from '@/rules/core/words';
import type { Feature } from '@/rules/daggerheart/abilities/feature';
import { callsOf, formatCall } from '@/rules/daggerheart/abilities/feature-text';
import {
  adjustTokens,
  DURATION_NAMES,
  invokeFeature,
  isUsable,
  spendHeldDie,
} from '@/rules/daggerheart/abilities/use-feature';
import { MAX_SLOTS, type Character } from '@/rules/daggerheart/character/character';
import { tokenLimit } from '@/rules/daggerheart/character/derived';
import { featureDamage } from '@/rules/daggerheart/roll/roll-source';
import { useDispatch } from '@/stores/dispatch';
import { RowButton } from '@/widgets/buttons/Tile';
import { ListRow } from '@/widgets/layout/ListRow';
import { FeatureWords } from '../DiceText';
import { useOpenBuilder } from '../roll/draft';
import { formatCard, formatCosts, formatDamage } from '../wording';

function HeldDice({ pc, feature }: { pc: Character; feature: Feature }) {
  return feature.held.map((face, at) => (
    <ListRow key={at} name={`Holds a ${face}`} detail="Also offered after your rolls">
      <Act action={spendHeldDie(pc.id, feature.id, face, true)}>Gain {face} Hope</Act>
      <Act aria-label={`Spend the ${face}`} action={spendHeldDie(pc.id, feature.id, face, false)}>
        Spend
      </Act>
    </ListRow>
  ));
}

/** A button for each roll that it asks for, or one to use it, or else only its name. */
function Uses({ pc, feature }: { pc: Character; feature: Feature }) {
  const dispatch = useDispatch();
  const open = useOpenBuilder(pc);
  const { id, name, duration, source, kind } = feature;
  const calls = callsOf(feature);
  const facts = dotted(
    formatCosts(feature),
    duration && DURATION_NAMES[duration],
    formatCard(feature) || source,
  );

  if (calls.length > 0) {
    return calls.map((call, index) => (
      <RowButton
        key={index}
        icon={kind === 'spell' ? WandSparkles : Dices}
        name={call.name ? `${name}: ${call.name}` : name}
        detail={dotted(
          formatCall(call),
          call.damage && formatDamage(featureDamage(pc, call.damage), call.damage.type),
          facts,
        )}
        onClick={() => open.with({ type: 'feature', id, call: index }, call.difficulty)}
      />
    ));
  }
  if (!isUsable(feature)) return <ListRow name={name} detail={facts} />;
  return (
    <RowButton
      icon={kind === 'spell' ? WandSparkles : Play}
      name={name}
      detail={facts}
      onClick={() => dispatch(invokeFeature(pc.id, id))}
    />
  );
}

export function FeatureEntry({
  pc,
  feature,
  aside,
}: {
  pc: Character;
  feature: Feature;
  aside?: ReactNode;
}) {
  const { id, name, tokens } = feature;
  const limit = tokenLimit(pc, feature);
  return (
    <li className="space-y-1">
      <div className="flex items-center gap-1">
        <div className="min-w-0 flex-1 space-y-1">
          <Uses pc={pc} feature={feature} />
        </div>
        {aside}
      </div>
      <FeatureWords feature={feature} actor={pc.id} />
      {limit !== null && (
        <ListRow
          name={feature.perks.length > 0 ? 'Tokens' : 'Uses marked'}
          detail={dotted(
            limit < MAX_SLOTS && `Up to ${limit}`,
            feature.renews && `Cleared each ${feature.renews.replace('-', ' ')}`,
          )}
        >
          <ActCounter
            value={tokens.value}
            down={`Take a token from ${name}`}
            up={`Put a token on ${name}`}
            adjust={(by) => adjustTokens(pc.id, id, by)}
          />
        </ListRow>
      )}
      <HeldDice pc={pc} feature={feature} />
    </li>
  );
}
