import { clsx } from 'clsx';
import { Act, ActCounter } from '@/games/shared/acting';
import { AddByName } from '@/games/shared/AddByName';
import { AddPanel } from '@/games/shared/AddPanel';
import { capitalise, dotted, listed } from '@/rules/core/words';
import { benefitName } from '@/rules/witchgates/benefits';
import { MAX_PENALTY, skillName, type Character, type Merit } from '@/rules/witchgates/character';
import { addInjury, adjustInjury } from '@/rules/witchgates/harm';
import { clearBurn, drawOnMerit, isOut } from '@/rules/witchgates/merits';
import { bearsDrawback } from '@/rules/witchgates/save-character';
import { useBound } from '@/widgets/bind';
import { Button } from '@/widgets/Button';
import { DialogButton } from '@/widgets/DialogButton';
import { Facts } from '@/widgets/Facts';
import { ListRow } from '@/widgets/ListRow';
import { Badge, CARD_CLASS, Hint, Panel, Prose } from '@/widgets/Panel';
import { Stepper } from '@/widgets/Stepper';
import { StepRow } from '@/widgets/StepRow';
import { MeritTrack } from '../MeritTrack';
import { useOpenBuilder } from '../roll/draft';

export function Vitals({ pc }: { pc: Character }) {
  const open = useOpenBuilder(pc);
  return (
    <>
      <div className="flex flex-wrap gap-1 empty:hidden">
        <StateBadges pc={pc} />
        {pc.concentration !== null && (
          <Button className="grow" onClick={() => open.for({ type: 'concentrate' })}>
            Harmed? Check concentration
          </Button>
        )}
      </div>
      <div className={clsx(CARD_CLASS, 'space-y-1.5 p-2 pl-3')}>
        {pc.merits.length === 0 && (
          <Hint>Merits carry your health. Edit the sheet to add some.</Hint>
        )}
        {pc.merits.map((merit) => (
          <MeritTrack key={merit.id} holder={pc.id} merit={merit} />
        ))}
      </div>
    </>
  );
}

export function StateBadges({ pc }: { pc: Character }) {
  return (
    <>
      {isOut(pc) && <Badge hue="text-red">Out of the scene</Badge>}
      {pc.injuries.map(({ id, name, penalty }) => (
        <Badge key={id} hue="text-red">
          {name}: cut {penalty.value}
        </Badge>
      ))}
      {pc.concentration !== null && (
        <Badge hue="text-violet">Concentrating: {pc.concentration}</Badge>
      )}
    </>
  );
}

function MeritNote({ pc, merit }: { pc: Character; merit: Merit }) {
  const open = useOpenBuilder(pc);
  const { id, name, kind, drawback, fuelled } = merit;
  const benefits = merit.benefits.map((benefit) => benefitName(merit, benefit));
  return (
    <div className="space-y-1">
      <ListRow
        name={name}
        detail={dotted(capitalise(kind), ...benefits, drawback && `Drawback: ${drawback}`)}
      >
        {kind === 'companion' && (
          <Button
            aria-label={`Roll for ${name}`}
            onClick={() => open.with({ type: 'companion', id })}
          >
            Roll
          </Button>
        )}
        {merit.burns.value > 0 && <Act action={clearBurn(pc.id, id)}>GM clears a burn</Act>}
        {fuelled && (
          <DialogButton title={`Fuel ${name}`} text="Fuel">
            {(close) => (
              <StepRow
                label={pc.esoterics.length > 0 ? 'Spend an esoteric' : 'You hold no esoteric'}
              >
                {pc.esoterics.map((fuel) => (
                  <Act key={fuel.id} action={drawOnMerit(pc.id, id, fuel.id)} onDone={close}>
                    {fuel.name}
                  </Act>
                ))}
              </StepRow>
            )}
          </DialogButton>
        )}
      </ListRow>
      <Prose>{merit.text}</Prose>
    </div>
  );
}

export function MeritNotes({ pc }: { pc: Character }) {
  const knacks = pc.skills.filter(({ kind, focus }) => kind !== 'skill' || focus !== '');
  const legacies = pc.legacies.map((legacy) =>
    bearsDrawback(pc, legacy) ? `${legacy.name}: ${legacy.drawback}` : legacy.name,
  );
  return (
    <Panel title="Merits and legacies">
      {pc.merits.map((merit) => (
        <MeritNote key={merit.id} pc={pc} merit={merit} />
      ))}
      <Facts
        facts={{
          'Focuses, specialties and knacks': knacks
            .map((skill) => `${skillName(skill)} ${skill.level}`)
            .join(', '),
          Legacies: legacies.join('\n'),
          'Vulnerable to': listed(pc.vulnerable),
        }}
      />
    </Panel>
  );
}

export function Injuries({ pc }: { pc: Character }) {
  const penalty = useBound(1);
  return (
    <AddPanel
      title="Injuries"
      noun="injury"
      empty={pc.injuries.length === 0 && 'None. An injury cuts dice from related checks.'}
      form={(close) => (
        <AddByName
          label="Injury"
          noun="injury"
          autoFocus
          add={(name) => addInjury(pc, name, penalty.value)}
          onAdded={close}
        >
          <Stepper label="Cut" min={1} max={MAX_PENALTY} className="flex-1" {...penalty} />
        </AddByName>
      )}
    >
      {pc.injuries.map(({ id, name, penalty: { value } }) => (
        <ListRow key={id} name={name} detail="Cut on related checks">
          <ActCounter
            value={value}
            down={`Ease ${name}`}
            up={`Worsen ${name}`}
            adjust={(by) => adjustInjury(pc.id, id, by)}
          />
        </ListRow>
      ))}
    </AddPanel>
  );
}
