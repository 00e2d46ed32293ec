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
import { formatCosts } from '../wording';

interface FeatureProps {
  pc: Character;
  feature: InPlay;
}

/** What it does, its tokens, and the reactions that are used by hand. */
export function FeatureBody({ pc, feature }: FeatureProps) {
  const { id, name, tokens } = feature;
  const limit = tokenLimit(pc, feature);
  return (
    <>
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
    </>
  );
}

/** Its name and its buttons. A single button of the same name stands for both. */
export function FeatureHeading({ pc, feature, source }: FeatureProps & { source?: string }) {
  const { name, held } = feature;
  const facts = dotted(held.length > 0 && `Holds ${listed(held.map(String))}`, source);
  const buttons = buttonsOf(pc, feature);
  const isOneButton = buttons.length === 1 && buttons[0]?.name === name;
  const costs = buttons.length === 0 ? usablesOf(feature).slice(0, 1).map(formatCosts) : [];
  return (
    <div className="feature-heading min-w-0 space-y-1">
      {!isOneButton && <ListRow name={name} detail={dotted(...costs, facts)} />}
      <AbilityButtons pc={pc} feature={feature} facts={isOneButton ? facts : undefined} />
    </div>
  );
}

export function FeatureEntry({ aside, ...props }: FeatureProps & { aside?: ReactNode }) {
  return (
    <li className="space-y-1">
      <div className="flex items-center gap-1 *:first:flex-1">
        <FeatureHeading {...props} source={props.feature.source} />
        {aside}
      </div>
      <FeatureBody {...props} />
    </li>
  );
}
