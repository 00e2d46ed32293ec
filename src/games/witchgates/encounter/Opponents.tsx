import { Fragment } from 'react';
import { Act } from '@/games/shared/acting';
import { damageDrawer, FoeCard, FoePanel } from '@/games/shared/encounter/Foes';
import { WeaknessFields, weaknessLine } from '@/games/shared/sheet/weaknesses';
import { clearBurn, isOut } from '@/rules/witchgates/character/merits';
import { foes, type Opponent, type OpponentValues, type Table } from '@/rules/witchgates/gm/table';
import { HARM_TYPES } from '@/rules/witchgates/terms';
import { Prose } from '@/widgets/display/text';
import { bind, type Bound } from '@/widgets/forms/bind';
import { TextArea, TextField } from '@/widgets/forms/fields';
import { HarmForm } from '../HarmForm';
import { MeritList } from '../merit-fields';
import { MeritTrack } from '../MeritTrack';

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

const KIT = { foes, Fields: OpponentFields };

function OpponentCard({ foe }: { foe: Opponent }) {
  const { id, name } = foe;
  return (
    <FoeCard
      kit={KIT}
      foe={foe}
      out={isOut(foe) && 'Out of the scene'}
      summary={weaknessLine(foe)}
      drawers={[damageDrawer((close) => <HarmForm id={id} onDone={close} />, 'Harm')]}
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
    </FoeCard>
  );
}

export function Opponents({ table }: { table: Table }) {
  return (
    <FoePanel title="Opponents" kit={KIT} table={table.id}>
      {(foe) => <OpponentCard foe={foe} />}
    </FoePanel>
  );
}
