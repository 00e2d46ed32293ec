import { searchKey } from '@/rules/core/words';
import type { Listed } from '@/rules/daggerheart/catalogue/records';
import type { Searched } from '@/rules/daggerheart/catalogue/search';
import { ADVERSARY_TYPES, type AdversaryValues } from '@/rules/daggerheart/foes/adversary';
import { TIERS } from '@/rules/daggerheart/foes/scaling';
import { blankPlan } from '@/rules/daggerheart/gm/preparation';
import type { Table } from '@/rules/daggerheart/gm/table';
import { useGameState } from '@/stores/sheets';
import { useBound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { Library } from '../library/Library';
import { ScaleForm, ThreatTable } from './Sizing';

interface FoeLibraryProps {
  table: Table;
  /** It is above the fight, so it takes the focus and lists only a few. */
  isShort?: boolean;
  onPick: (listed: Listed<Searched>) => void;
}

const TIER_OPTIONS = [
  { id: null, label: 'Any' },
  ...TIERS.map((id) => ({ id, label: String(id) })),
];
const TYPE_OPTIONS = [{ id: null, label: 'Any' }, ...ADVERSARY_TYPES, 'environment'] as const;

/** The library's adversaries and environments, sized up against the party. */
export function FoeLibrary({ table, isShort, onPick }: FoeLibraryProps) {
  const partyTier = blankPlan(useGameState(), table).tier;
  const tier = useBound<number | null>(null);
  const type = useBound<AdversaryValues['type'] | 'environment' | null>(null);

  const tierOfListed = ({ record }: Listed<Searched>) => ('tier' in record ? record.tier : null);
  const typeOf = (listed: Listed<Searched>) =>
    listed.kind === 'adversary' ? listed.record.type : 'environment';

  return (
    <Library
      kinds={['adversary', 'environment']}
      autoFocus={isShort}
      pageSize={isShort ? 6 : undefined}
      onPick={onPick}
      suggests={(listed) => tier.value !== null || tierOfListed(listed) === partyTier}
      filter={{
        keeps: (listed) =>
          [null, tierOfListed(listed)].includes(tier.value) &&
          [null, typeOf(listed)].includes(type.value),
        fields: (
          <>
            <Select label="Tier" options={TIER_OPTIONS} className="basis-20" {...tier} />
            <Select label="Type" options={TYPE_OPTIONS} className="basis-36" {...type} />
          </>
        ),
      }}
      more={({ kind, record }) =>
        kind === 'adversary' && (
          <>
            <ThreatTable table={table} foe={record} />
            <ScaleForm
              foe={record}
              onPick={(scaled) =>
                onPick({ kind, record: { ...scaled, id: searchKey(scaled.name) } })
              }
            />
          </>
        )
      }
    />
  );
}
