import { Archive } from 'lucide';
import { useState } from 'react';
import { Act, ActIcon } from '@/games/shared/acting';
import { stillInOrFirst } from '@/rules/core/collections';
import type { Card } from '@/rules/daggerheart/abilities/feature';
import { loadoutOf } from '@/rules/daggerheart/abilities/in-play';
import { played } from '@/rules/daggerheart/abilities/played';
import {
  cardsOf,
  isSpentForGood,
  LOADOUT_SIZE,
  placesTaken,
  recallCard,
  recallCost,
  takesPlace,
  vaultCard,
} from '@/rules/daggerheart/character/cards';
import type { Character } from '@/rules/daggerheart/character/character';
import { Select } from '@/widgets/forms/fields';
import { byName } from '@/widgets/forms/options';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { ListRow } from '@/widgets/layout/ListRow';
import { Panel } from '@/widgets/layout/Panel';
import { buttonsOf } from '../AbilityButtons';
import { FeatureWords } from '../FeatureWords';
import { DomainCard, leanOf } from '../look/DomainCard';
import { formatCard } from '../wording';
import { Acquire } from './Acquire';
import { FeatureBody, FeatureHeading } from './FeatureEntry';

export function Vault({ pc, isResting = false }: { pc: Character; isResting?: boolean }) {
  const [chosenOut, setOut] = useState<string | null>(null);
  const loadout = loadoutOf(pc);
  const vault = cardsOf(pc).filter((card) => !loadout.includes(card));
  const out =
    placesTaken(pc) >= LOADOUT_SIZE ? stillInOrFirst(loadout.filter(takesPlace), chosenOut) : null;
  if (vault.length === 0) return null;
  return (
    <Disclosure summary={isResting ? 'Swap cards first, for free' : `Vault (${vault.length})`}>
      {out !== null && (
        <Select
          label="The card that makes room"
          options={byName(loadout.filter(takesPlace))}
          value={out}
          onChange={setOut}
        />
      )}
      {vault.map((card) => (
        <div key={card.id}>
          <ListRow name={card.name} detail={formatCard(card)}>
            {!isSpentForGood(card) && (
              <>
                <span className="text-xs text-soft">
                  {recallCost(card, isResting) > 0
                    ? `${recallCost(card, isResting)} Stress`
                    : 'Free'}
                </span>
                <Act
                  aria-label={`Recall ${card.name}`}
                  action={recallCard(pc.id, card.id, out, isResting)}
                >
                  Recall
                </Act>
              </>
            )}
          </ListRow>
          <FeatureWords feature={played(card)} />
        </div>
      ))}
    </Disclosure>
  );
}

function HeldCard({ pc, card, lean }: { pc: Character; card: Card; lean: number }) {
  const feature = played(card);
  // A grimoire's spells, in full, would be taller than the phone.
  const isLong = buttonsOf(pc, feature).length > 2;
  const body = <FeatureBody pc={pc} feature={feature} />;
  return (
    <DomainCard name={card.name} card={card.card} tokens={card.tokens.value} lean={lean}>
      <FeatureHeading pc={pc} feature={feature} />
      {!isLong && body}
      <div className="mt-auto -mb-2 flex items-start justify-end">
        {isLong && (
          <Disclosure summary="What they do" className="min-w-0 flex-1 not-print:[&>div]:-mr-9">
            {body}
          </Disclosure>
        )}
        {takesPlace(card) && (
          <ActIcon
            icon={Archive}
            label={`Move ${card.name} to the vault`}
            className="-mr-2"
            action={vaultCard(pc.id, card.id)}
          />
        )}
      </div>
    </DomainCard>
  );
}

export function Cards({ pc }: { pc: Character }) {
  const loadout = loadoutOf(pc);
  return (
    <Panel
      title={`Loadout, ${placesTaken(pc)} of ${LOADOUT_SIZE}`}
      actions={<Acquire pc={pc} title="Add a domain card" kinds={['card']} />}
      isBare
      className="lg:[column-span:all] print:[column-span:none]"
    >
      <ul className="hand empty:hidden">
        {loadout.map((card, at) => (
          <HeldCard key={card.id} pc={pc} card={card} lean={leanOf(at, loadout.length)} />
        ))}
      </ul>
      <Vault pc={pc} />
    </Panel>
  );
}
