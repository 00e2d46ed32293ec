import { Crosshair, HeartCrack, Sparkles, Tags } from 'lucide';
import { Act } from '@/games/shared/acting';
import { Defences } from '@/games/shared/sheet/Defences';
import { EditHint } from '@/games/shared/sheet/EditHint';
import { Notes } from '@/games/shared/sheet/Notes';
import { SheetLayout } from '@/games/shared/sheet/SheetLayout';
import { weaknessLine } from '@/games/shared/sheet/weaknesses';
import type { SheetId } from '@/rules/core/ids';
import { plural, signed, sumOf } from '@/rules/core/numbers';
import { capitalise } from '@/rules/core/words';
import { activateTrait } from '@/rules/obscured/actions';
import { hunters, type Creature, type Hunter } from '@/rules/obscured/creature';
import { checkTerms, coreThreshold, hitThreshold, maxHp, speedOf } from '@/rules/obscured/numbers';
import { ATTRIBUTES } from '@/rules/obscured/terms';
import { useGameState } from '@/stores/sheets';
import { RollTile, RowButton, Tiles } from '@/widgets/buttons/Tile';
import { Facts } from '@/widgets/display/Facts';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { ListRow } from '@/widgets/layout/ListRow';
import { Panel, TrackCard } from '@/widgets/layout/Panel';
import { DamageForm } from './DamageForm';
import { Levelling, Recovery } from './Downtime';
import { armourLines, attackLine } from './fields';
import { useRollDraft } from './roll/draft';
import { Cover, StatusForm, StatusList } from './Statuses';
import { TurnLeft } from './TurnLeft';
import { Vitals } from './Vitals';

export function Traits({ creature }: { creature: Creature }) {
  const described = creature.attacks.filter(({ text }) => text !== '');
  return (
    <>
      {creature.traits.map(({ id, name, text, charges }) => (
        <ListRow key={id} name={name} detail={text}>
          {charges > 0 && (
            <Act aria-label={`Use ${name}`} action={activateTrait(creature.id, id)}>
              Use ({plural(charges, 'charge')})
            </Act>
          )}
        </ListRow>
      ))}
      {described.map(({ id, name, text }) => (
        <ListRow key={id} name={name} detail={text} />
      ))}
    </>
  );
}

function Play({ hunter }: { hunter: Hunter }) {
  const { open, suggest } = useRollDraft(hunter.id);
  const numbers = {
    'Hit Threshold': hitThreshold(hunter),
    'Core Threshold': coreThreshold(hunter),
    'Max HP': maxHp(hunter),
    Speed: speedOf(hunter),
  };
  return (
    <>
      <Defences id={hunter.id} numbers={numbers} />
      <TrackCard>
        <Vitals creature={hunter} />
        <StatusList creature={hunter} onShake={open} />
      </TrackCard>
      <TurnLeft creature={hunter} />
      <Tiles across={3}>
        {ATTRIBUTES.map((attribute) => (
          <RollTile
            key={attribute}
            name={capitalise(attribute)}
            figure={
              <>
                {signed(sumOf(checkTerms(hunter, attribute)))}{' '}
                <span className="font-sans text-xs text-soft">
                  {attribute === hunter.core ? 'CORE' : 'score'} {hunter.scores[attribute]}
                </span>
              </>
            }
            onClick={() => open({ attribute })}
          />
        ))}
      </Tiles>
      <div className="grid grid-cols-2 gap-1.5">
        <DialogButton title="Take damage" look="danger" icon={HeartCrack}>
          {(close) => <DamageForm creature={hunter} onDone={close} />}
        </DialogButton>
        <DialogButton title="Add a status" icon={Tags}>
          {(close) => <StatusForm creature={hunter} onDone={close} />}
        </DialogButton>
      </div>
      {hunter.attacks.length === 0 && (
        <EditHint id={hunter.id}>No weapons or abilities yet.</EditHint>
      )}
      {hunter.attacks.map((attack) => (
        <RowButton
          key={attack.id}
          icon={attack.forces ? Sparkles : Crosshair}
          name={attack.name}
          detail={attackLine(hunter, attack)}
          onClick={() => open({ ...suggest('attack'), attack: attack.id })}
        />
      ))}
    </>
  );
}

export function Sheet({ id }: { id: SheetId }) {
  const hunter = hunters.get(useGameState(), id);
  return (
    <SheetLayout
      play={<Play hunter={hunter} />}
      morePlay={
        <Panel title="Traits and gear">
          <Traits creature={hunter} />
          <Facts
            facts={{ Armour: armourLines(hunter), Gear: hunter.gear, Damage: weaknessLine(hunter) }}
          />
          <Cover creature={hunter} />
        </Panel>
      }
      sections={{
        Recovery: <Recovery hunter={hunter} />,
        Level: <Levelling hunter={hunter} />,
        Notes: <Notes owner={id} />,
      }}
    />
  );
}
