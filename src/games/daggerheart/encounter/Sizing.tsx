import { useState } from 'react';
import type { AdversaryValues } from '@/rules/daggerheart/foes/adversary';
import { scaledTo, TIERS } from '@/rules/daggerheart/foes/scaling';
import { threatOf } from '@/rules/daggerheart/foes/threat';
import type { Table } from '@/rules/daggerheart/gm/table';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { Chip, ChipRow } from '@/widgets/buttons/Chip';
import { Badge, Hint } from '@/widgets/display/text';
import { asChoice } from '@/widgets/forms/bind';

// Sizing an adversary up against the party, and to another tier.

export function ThreatTable({ table, foe }: { table: Table; foe: AdversaryValues }) {
  const { against, attacksToFell } = threatOf(useGameState(), table, foe);
  if (against.length === 0)
    return (
      <Hint>Its threat is worked out from the characters’ sheets, and none is at this table.</Hint>
    );

  return (
    <table className="w-full text-sm">
      <caption className="caption-bottom pt-1 text-left text-xs text-soft">
        <strong className="block text-sm text-ink">
          {attacksToFell === null
            ? 'The party’s weapons cannot harm it.'
            : `It falls to ${attacksToFell.toFixed(1)} of the party’s attacks, on average.`}
        </strong>
        Standard attacks and passives only, with no armor marked.
      </caption>
      <thead>
        <tr className="text-right caption *:font-semibold">
          <th className="text-left">Against</th>
          <th>It hits</th>
          <th>HP a hit</th>
        </tr>
      </thead>
      <tbody>
        {against.map(({ id, name, chance, meanHp }) => (
          <tr key={id} className="text-right tabular-nums">
            <th scope="row" className="text-left font-medium">
              <bdi>{name}</bdi>
            </th>
            <td>{Math.round(100 * chance)}%</td>
            <td>{meanHp.toFixed(1)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ScalingNote({ foe: { scaling } }: { foe: AdversaryValues }) {
  if (scaling.length === 0) return null;
  return (
    <ul aria-label="What the scaling changed" className="flex flex-wrap gap-1">
      {scaling.map((change) => (
        <li key={change}>
          <Badge hue="text-accent">{change}</Badge>
        </li>
      ))}
    </ul>
  );
}

export function ScaleForm({
  foe,
  onPick,
}: {
  foe: AdversaryValues;
  onPick: (scaled: AdversaryValues) => void;
}) {
  const [tier, setTier] = useState<number | null>(null);
  const scaled = tier === null ? null : scaledTo(foe, tier);
  return (
    <>
      <ChipRow label="Scale a copy to">
        {TIERS.filter((each) => each !== foe.tier).map((each) => (
          <Chip key={each} className="grow" {...asChoice({ value: tier, onChange: setTier }, each)}>
            Tier {each}
          </Chip>
        ))}
      </ChipRow>
      {scaled && <ScalingNote foe={scaled} />}
      {scaled && (
        <Button look="primary" className="w-full" onClick={() => onPick(scaled)}>
          Add {scaled.name}
        </Button>
      )}
    </>
  );
}
