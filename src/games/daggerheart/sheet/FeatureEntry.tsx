import type { ReactNode } from 'react';
import { ActCounter } from '@/games/shared/acting';
import { dotted, listed } from '@/rules/core/words';
import { adjustTokens } from '@/rules/daggerheart/abilities/feature-state';
import { usablesOf } from '@/rules/daggerheart/abilities/in-play';
import type { InPlay } from '@/rules/daggerheart/abilities/played';
import { MAX_SLOTS, type Character } from '@/rules/daggerheart/character/character';
import { tokenLimit } from '@/rules/daggerheart/character/derived';
import { ListRow } from '@/widgets/layout/ListRow';
import { AbilityButtons, buttonsOf, HeardReactions } from '../AbilityButtons';
import { FeatureWords } from '../FeatureWords';
import { formatCard, formatCosts } from '../wording';

export function FeatureEntry({
  pc,
  feature,
  aside,
}: {
  pc: Character;
  feature: InPlay;
  aside?: ReactNode;
}) {
  const { id, name, tokens } = feature;
  const limit = tokenLimit(pc, feature);
  const facts = dotted(
    feature.held.length > 0 && `Holds ${listed(feature.held.map(String))}`,
    formatCard(feature) || feature.source,
  );
  const buttons = buttonsOf(pc, feature);
  const isOneButton = buttons.length === 1 && buttons[0]?.name === name;
  return (
    <li className="space-y-1">
      <div className="flex items-center gap-1">
        <div className="min-w-0 flex-1 space-y-1">
          {!isOneButton && (
            <ListRow
              name={name}
              detail={dotted(
                ...(buttons.length === 0 ? usablesOf(feature).slice(0, 1).map(formatCosts) : []),
                facts,
              )}
            />
          )}
          <AbilityButtons pc={pc} feature={feature} facts={isOneButton ? facts : undefined} />
        </div>
        {aside}
      </div>
      <FeatureWords feature={feature} actor={pc.id} />
      {limit !== null && (
        <ListRow name="Tokens" detail={limit < MAX_SLOTS ? `Up to ${limit}` : undefined}>
          <ActCounter
            value={tokens.value}
            down={`Take a token from ${name}`}
            up={`Put a token on ${name}`}
            adjust={(by) => adjustTokens(pc.id, id, by)}
          />
        </ListRow>
      )}
      <HeardReactions pc={pc} feature={feature} />
    </li>
  );
}
