import { useState } from 'react';
import { RollForm } from '@/games/shared/roll/RollForm';
import type { Combat } from '@/rules/core/table/combat';
import { findCreature } from '@/rules/obscured/creature';
import type { Setup } from '@/rules/obscured/plan';
import { canShakeOff, statusesOf } from '@/rules/obscured/status-table';
import { useIsPlayerDevice, useIsRemote } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Panel } from '@/widgets/layout/Panel';
import { ROLL_KIT } from '../roll/kit';
import { StatusList } from '../Statuses';

/** OB-22: whoever is acting checks against each status before their turn ends. */
export function TurnChecks({ combat }: { combat: Combat }) {
  const creature = findCreature(useGameState(), combat.turn?.id ?? null);
  const [shaking, setShaking] = useState<Setup | null>(null);
  const isRemote = useIsRemote(combat.id);
  const isPlayerDevice = useIsPlayerDevice(combat.id);
  if (
    !creature ||
    (isPlayerDevice && isRemote(creature.id)) ||
    !statusesOf(creature).some(canShakeOff)
  )
    return null;
  return (
    <Panel title={`Before ${creature.name}’s turn ends`} className="border-amber!">
      <StatusList creature={creature} onShake={setShaking} />
      {shaking && (
        <RollForm
          kit={ROLL_KIT}
          id={creature.id}
          inline
          value={shaking}
          onChange={setShaking}
          onRolled={() => setShaking(null)}
        />
      )}
    </Panel>
  );
}
