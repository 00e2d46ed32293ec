import { Archive } from 'lucide-react';
import { useState } from 'react';
import { Act, ActIcon } from '@/games/shared/acting';
import { stillInOrFirst } from '@/rules/core/collections';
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
import { FeatureWords } from '../FeatureWords';
import { formatCard } from '../wording';
import { Acquire } from './Acquire';
import { FeatureEntry } from './FeatureEntry';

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
              <Act
                aria-label={`Recall ${card.name}`}
                action={recallCard(pc.id, card.id, out, isResting)}
              >
                Recall,{' '}
                {recallCost(card, isResting) > 0 ? `${recallCost(card, isResting)} Stress` : 'free'}
              </Act>
            )}
          </ListRow>
          <FeatureWords feature={played(card)} />
        </div>
      ))}
    </Disclosure>
  );
}

export function Cards({ pc }: { pc: Character }) {
  const loadout = loadoutOf(pc);
  return (
    <Panel
      title={`Loadout, ${placesTaken(pc)} of ${LOADOUT_SIZE}`}
      actions={<Acquire pc={pc} title="Add a domain card" kinds={['card']} />}
    >
      <ul className="space-y-3">
        {loadout.map((card) => (
          <FeatureEntry
            key={card.id}
            pc={pc}
            feature={played(card)}
            aside={
              takesPlace(card) && (
                <ActIcon
                  icon={Archive}
                  label={`Move ${card.name} to the vault`}
                  action={vaultCard(pc.id, card.id)}
                />
              )
            }
          />
        ))}
      </ul>

      <Vault pc={pc} />
    </Panel>
  );
}
