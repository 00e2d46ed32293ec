import { HeartCrack } from 'lucide-react';
import { Fragment } from 'react';
import { Act } from '@/games/shared/acting';
import { FoeCard, FoePanel } from '@/games/shared/Foes';
import { dotted, listed } from '@/rules/core/words';
import { clearBurn, isOut } from '@/rules/witchgates/merits';
import { foes, type Opponent, type OpponentValues, type Table } from '@/rules/witchgates/table';
import { HARM_TYPES } from '@/rules/witchgates/terms';
import { bind, type Bound } from '@/widgets/bind';
import type { Drawer } from '@/widgets/Drawers';
import { TextArea, TextField } from '@/widgets/fields';
import { Disclosure, Prose } from '@/widgets/Panel';
import { PickMany } from '@/widgets/pickers';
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
      <Disclosure summary="Resistances and vulnerabilities">
        <PickMany label="Resists" options={HARM_TYPES} {...field('resistant')} />
        <PickMany label="Vulnerable to" options={HARM_TYPES} {...field('vulnerable')} />
      </Disclosure>
    </>
  );
}

const KIT = { foes, Fields: OpponentFields };

function OpponentCard({ foe }: { foe: Opponent }) {
  const { id, name, resistant, vulnerable } = foe;
  const harm: Drawer = {
    name: 'Harm',
    text: 'Harm',
    icon: HeartCrack,
    content: (close) => <HarmForm id={id} onDone={close} />,
  };
  const summary = dotted(
    resistant.length > 0 && `Resists ${listed(resistant)}`,
    vulnerable.length > 0 && `Vulnerable to ${listed(vulnerable)}`,
  );
  return (
    <FoeCard
      kit={KIT}
      foe={foe}
      out={isOut(foe) && 'Out of the scene'}
      summary={summary}
      drawers={[harm]}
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
