import { Fragment } from 'react';
import { Act } from '@/games/shared/acting';
import { SendHarm } from '@/games/shared/attempt/SendHarm';
import { TargetChips } from '@/games/shared/attempt/TargetChips';
import { FoeRow } from '@/games/shared/encounter/FoeRow';
import { damageDrawer, FoePanel } from '@/games/shared/encounter/Foes';
import { WeaknessFields, weaknessLine } from '@/games/shared/sheet/weaknesses';
import type { Target } from '@/rules/core/attempt/attempt';
import { hostOf } from '@/rules/core/sheet/sheet';
import { usedBoxes } from '@/rules/witchgates/character/character';
import { clearBurn, isOut } from '@/rules/witchgates/character/merits';
import { spotlightAt } from '@/rules/witchgates/gm/spotlight';
import {
  foes,
  tables,
  type Opponent,
  type OpponentValues,
  type Table,
} from '@/rules/witchgates/gm/table';
import { HARM_TYPES } from '@/rules/witchgates/terms';
import { useGameState } from '@/stores/sheets';
import { Prose } from '@/widgets/display/text';
import { bind, useBound, type Bound } from '@/widgets/forms/bind';
import { TextArea, TextField } from '@/widgets/forms/fields';
import { HarmForm } from '../HarmForm';
import { HARMS } from '../MeetHarm';
import { MeritList } from '../merit-fields';
import { meritLook, MeritTrack } from '../MeritTrack';

function OpponentFields(foe: Bound<OpponentValues>) {
  const field = bind(foe);
  return (
    <>
      <TextField label="Name" autoFocus {...field('name')} />
      <TextArea label="Notes" {...field('text')} />
      <MeritList {...field('merits')} />
      <WeaknessFields
        kinds={HARM_TYPES}
        resistant={field('resistant')}
        vulnerable={field('vulnerable')}
      />
    </>
  );
}

export const KIT = { foes, Fields: OpponentFields };

/** WG-6: an opponent throws no dice. It brings trouble. */
function Attack({ foe, onDone }: { foe: Opponent; onDone: () => void }) {
  const gameState = useGameState();
  const party = spotlightAt(gameState, tables.get(gameState, hostOf(foe.log)));
  const targets = useBound<Target[]>([]);
  return (
    <SendHarm
      harms={HARMS}
      source={foe.id}
      targets={targets.value}
      submit="Deal the harm"
      onDone={onDone}
    >
      <TargetChips candidates={party} everyone={party} {...targets} />
    </SendHarm>
  );
}

function OpponentCard({ foe }: { foe: Opponent }) {
  const { id, name } = foe;
  return (
    <FoeRow
      kit={KIT}
      foe={foe}
      out={isOut(foe) && 'Out of the scene'}
      summary={weaknessLine(foe)}
      gauges={foe.merits.map((merit) => ({ look: meritLook(merit), track: usedBoxes(merit) }))}
      drawers={[
        {
          name: 'Attack',
          text: 'Attack',
          isInRow: true,
          content: (close) => <Attack foe={foe} onDone={close} />,
        },
        damageDrawer((close) => <HarmForm id={id} onDone={close} />, 'Harm'),
      ]}
    >
      {foe.merits.map((merit) => (
        <Fragment key={merit.id}>
          <MeritTrack holder={id} merit={merit} owner={name} />
          {merit.burns.value > 0 && (
            <Act action={clearBurn(id, merit.id)}>Clear a burn on {merit.name}</Act>
          )}
        </Fragment>
      ))}
      <Prose>{foe.text}</Prose>
    </FoeRow>
  );
}

export function Opponents({ table }: { table: Table }) {
  return (
    <FoePanel title="Opponents" kit={KIT} table={table.id}>
      {(foe) => <OpponentCard foe={foe} />}
    </FoePanel>
  );
}
