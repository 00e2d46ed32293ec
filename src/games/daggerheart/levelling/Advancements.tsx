import { plural, signed, sum, times } from '@/rules/core/numbers';
import { capitalise, searchKey } from '@/rules/core/words';
import { subclassesOf } from '@/rules/daggerheart/catalogue';
import { findNamed, type Catalogue } from '@/rules/daggerheart/catalogue/records';
import {
  ADVANCEMENTS,
  type Advancement,
  type CharacterValues,
} from '@/rules/daggerheart/character/character';
import {
  countOf,
  freeSlots,
  isOwnClass,
  newDomains,
  PICKS_PER_LEVEL,
  picksFor,
  traitsDue,
  type LevelChoices,
} from '@/rules/daggerheart/character/levelling';
import { TRAITS } from '@/rules/daggerheart/character/traits';
import { Button } from '@/widgets/buttons/Button';
import { Chip, ChipRow } from '@/widgets/buttons/Chip';
import { bind, type Bound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { byName } from '@/widgets/forms/options';
import { PickMany } from '@/widgets/forms/pickers';

const NAMES: Record<Advancement, string> = {
  traits: '+1 to two traits',
  hp: '+1 HP slot',
  stress: '+1 Stress slot',
  experiences: '+1 to two Experiences',
  card: 'Another domain card',
  evasion: '+1 Evasion',
  subclass: 'The next subclass card',
  proficiency: '+1 Proficiency',
  multiclass: 'Multiclass',
};

interface ChoiceProps extends Bound<LevelChoices> {
  /** At the new level, before any advancement. */
  next: CharacterValues;
}

export function Picks({ next, value, onChange }: ChoiceProps) {
  const left = PICKS_PER_LEVEL - sum(value.picks.map(picksFor));
  const setCount = (kind: Advancement, count: number) => {
    const picks = [...value.picks.filter((each) => each !== kind), ...times(count, () => kind)];
    const cleared = { traits: kind === 'traits' ? [] : value.traits };
    onChange({ ...value, ...cleared, picks });
  };
  return (
    <ChipRow label={`Advancements: ${plural(left, 'pick')} left`}>
      {ADVANCEMENTS.map((kind) => {
        const free = freeSlots(next, kind).length;
        const count = countOf(value, kind);
        const isAffordable = picksFor(kind) <= left;
        return (
          free > 0 && (
            <div key={kind} className="flex grow gap-1.5">
              <Chip
                className="grow"
                detail={count > 1 ? 'twice' : picksFor(kind) > 1 ? 'both picks' : `${free} free`}
                on={count > 0}
                disabled={count === 0 && !isAffordable}
                onChange={(on) => setCount(kind, Number(on))}
              >
                {NAMES[kind]}
              </Chip>
              {count === 1 && free > 1 && isAffordable && (
                <Button onClick={() => setCount(kind, 2)}>Take it twice</Button>
              )}
            </div>
          )
        );
      })}
    </ChipRow>
  );
}

export function Raises({ next, ...choices }: ChoiceProps) {
  const field = bind(choices);
  const traits = TRAITS.filter((trait) => !next.markedTraits.includes(trait));
  const traitCount = traitsDue(choices.value);
  return (
    <>
      {traitCount > 0 && (
        <PickMany
          label={`Raise ${traitCount} unmarked traits`}
          options={traits.map((id) => ({
            id,
            label: `${capitalise(id)} ${signed(next.traits[id])}`,
          }))}
          {...field('traits')}
        />
      )}
      {countOf(choices.value, 'experiences') > 0 && (
        <PickMany
          label="Raise 2 Experiences"
          options={byName(next.experiences.filter(({ name }) => name))}
          {...field('experiences')}
        />
      )}
    </>
  );
}

type Multiclass = LevelChoices['multiclass'];

/** DH-27 */
export function MulticlassFields({
  catalogue,
  pc,
  value,
  onChange,
}: Bound<Multiclass> & { catalogue: Catalogue; pc: CharacterValues }) {
  const taken = findNamed(catalogue.class, value?.className ?? '');
  const classes = catalogue.class.filter(
    ({ name, domains }) => !isOwnClass(pc, name) && newDomains(pc, domains).length > 0,
  );

  function choose(classId: string | null, subclassId?: string, domain?: string) {
    const chosen = classes.find(({ id }) => id === classId);
    if (!chosen) return onChange(null);
    const subclasses = subclassesOf(catalogue, chosen);
    const subclass = subclasses.find(({ id }) => id === subclassId) ?? subclasses[0];
    onChange({
      className: chosen.name,
      subclass: subclass?.name ?? '',
      spellcast: subclass?.spellcast ?? null,
      domain: domain ?? newDomains(pc, chosen.domains)[0] ?? '',
    });
  }

  return (
    <div className="grid grid-cols-2 gap-2">
      <Select
        label="Second class"
        className="col-span-2"
        options={[{ id: null, label: 'Choose…' }, ...byName(classes)]}
        value={taken?.id ?? null}
        onChange={(id) => choose(id)}
      />
      {taken && value && (
        <>
          <Select
            label="Its subclass"
            options={byName(subclassesOf(catalogue, taken))}
            value={searchKey(value.subclass)}
            onChange={(id) => choose(taken.id, id, value.domain)}
          />
          <Select
            label="Its domain"
            options={newDomains(pc, taken.domains)}
            value={value.domain}
            onChange={(domain) => onChange({ ...value, domain })}
          />
        </>
      )}
    </div>
  );
}
