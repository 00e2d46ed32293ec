import { useAllies } from '@/games/shared/allies';
import { AskForHelp } from '@/games/shared/link/HelpPrompts';
import { benefitName } from '@/rules/witchgates/character/benefits';
import { characters, type Character } from '@/rules/witchgates/character/character';
import { fullestRows, totalNotches } from '@/rules/witchgates/character/miss-fortune';
import type { Goal } from '@/rules/witchgates/check/goal';
import { benefitsOnOffer, hindrancesOf, meritsUsed } from '@/rules/witchgates/check/plan';
import { MAX_POOL } from '@/rules/witchgates/check/pool';
import type { Setup } from '@/rules/witchgates/check/setup';
import { basesOf, helpingMerits } from '@/rules/witchgates/check/tidy';
import { aspectsAt } from '@/rules/witchgates/gm/aspects';
import { EFFECTS, TROUBLES } from '@/rules/witchgates/terms';
import { useIsRemote } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Chip, ChipRow } from '@/widgets/buttons/Chip';
import { asChip, asChoice, asMember, bind, type Bound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { byName } from '@/widgets/forms/options';
import { ValueSelect } from '@/widgets/forms/pickers';
import { Stepper } from '@/widgets/forms/Stepper';

type PartProps = Bound<Setup> & { pc: Character };

function BasisFields({ pc, ...setup }: PartProps) {
  const field = bind(setup);

  const { type } = setup.value.basis;
  return (
    <div className="flex items-end gap-2">
      <ValueSelect label="Roll with" className="flex-1" options={basesOf(pc)} {...field('basis')} />
      {type === 'skill' && (
        <Chip detail="half" {...asChip(field('loose'))}>
          Loose fit
        </Chip>
      )}
      {type === 'companion' && (
        <Chip detail="+1" {...asChip(field('skilled'))}>
          I have a fitting skill
        </Chip>
      )}
    </div>
  );
}

function ExtraDice({ pc, ...setup }: PartProps) {
  const field = bind(setup);
  const merits = helpingMerits(pc, setup.value.basis);
  const groups = [
    { key: 'specialty', detail: '', items: pc.skills.filter(({ kind }) => kind !== 'skill') },
    { key: 'merit', detail: 'merit', items: merits.filter(({ kind }) => kind !== 'temporary') },
    {
      key: 'merit',
      detail: 'marks a box',
      items: merits.filter(({ kind }) => kind === 'temporary'),
    },
    { key: 'aspect', detail: 'aspect', items: aspectsAt(useGameState(), pc.id) },
    { key: 'risked', detail: 'risk', items: pc.esoterics },
  ] as const;
  const isFuelled = pc.merits.some(
    ({ id, fuelled }) => fuelled && meritsUsed(setup.value).includes(id),
  );
  return (
    <>
      <ChipRow label="A die each, for one of each kind">
        {groups.flatMap(({ key, detail, items }) =>
          items.map(({ id, name }) => (
            <Chip key={key + id} detail={detail} className="grow" {...asChoice(field(key), id)}>
              {name}
            </Chip>
          )),
        )}
      </ChipRow>
      {isFuelled && (
        <Select label="Fuel the merit with" options={byName(pc.esoterics)} {...field('fuel')} />
      )}
    </>
  );
}

function Notches({ pc, ...setup }: PartProps) {
  const { value: spent, onChange } = bind(setup)('notches');
  const payers = [pc, ...useAllies(characters, pc)].filter((payer) => totalNotches(payer) > 0);
  const isRemote = useIsRemote(pc.log);
  const spend = (payer: Character, count: number) =>
    onChange([
      ...spent.filter((notch) => notch.pc !== payer.id),
      ...fullestRows(payer, count).map((attribute) => ({ pc: payer.id, attribute })),
    ]);
  return (
    <div className="grid grid-cols-2 items-end gap-2">
      {payers.map((payer) =>
        payer !== pc && isRemote(payer.id) ? (
          <AskForHelp key={payer.id} pc={pc} ally={payer} />
        ) : (
          <Stepper
            key={payer.id}
            label={`${payer === pc ? 'My' : `${payer.name}’s`} miss-fortune`}
            min={0}
            max={totalNotches(payer)}
            value={spent.filter((notch) => notch.pc === payer.id).length}
            onChange={(count) => spend(payer, count)}
          />
        ),
      )}
      <Stepper label="Other dice" min={-MAX_POOL} max={MAX_POOL} {...bind(setup)('otherDice')} />
    </div>
  );
}

export function PoolFields({ pc, goal, ...setup }: PartProps & { goal: Goal }) {
  const field = bind(setup);
  const benefits = benefitsOnOffer(pc, goal.type === 'attack');
  const hindrances = hindrancesOf(useGameState(), pc);
  return (
    <>
      <BasisFields pc={pc} {...setup} />
      <div className="flex flex-wrap items-end gap-2 *:grow *:basis-24">
        <Select label="Trouble at stake" options={TROUBLES} {...field('position')} />
        <Select label="Effect" options={EFFECTS} {...field('effect')} />
        <Stepper label="Cut" min={0} max={MAX_POOL} {...field('cut')} />
      </div>
      {hindrances.length > 0 && (
        <ChipRow label="In the way">
          {hindrances.map(({ id, name, cut }) => (
            <Chip key={id} detail={`cut ${cut}`} {...asMember(field('hindrances'), id)}>
              {name}
            </Chip>
          ))}
        </ChipRow>
      )}
      <Notches pc={pc} {...setup} />
      {benefits.length > 0 && (
        <ChipRow label="Benefits: each marks a box of a temporary merit">
          {benefits.map(({ merit, benefit }) => (
            <Chip
              key={merit.id + benefit}
              detail={merit.name}
              className="grow"
              {...asMember(field('benefits'), { merit: merit.id, benefit })}
            >
              {benefitName(merit, benefit)}
            </Chip>
          ))}
        </ChipRow>
      )}
      <ExtraDice pc={pc} {...setup} />
    </>
  );
}
