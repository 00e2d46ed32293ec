import * as v from 'valibot';
import { ActForm } from '@/games/shared/acting';
import { isCard, type Card } from '@/rules/daggerheart/abilities/feature';
import { cardsFor, featuresGained } from '@/rules/daggerheart/catalogue/creation';
import { cardsOf } from '@/rules/daggerheart/character/cards';
import type { Character } from '@/rules/daggerheart/character/character';
import { tierOf } from '@/rules/daggerheart/character/derived';
import {
  cardsDue,
  countOf,
  entersTier,
  levelChoicesSchema,
  levelUp,
  nextLevel,
  tradesFor,
  type LevelChoices,
} from '@/rules/daggerheart/character/levelling';
import { discardDraft, saveDraft, useDraft } from '@/stores/drafts';
import { Hint } from '@/widgets/display/text';
import { bind, type Bound } from '@/widgets/forms/bind';
import { Select, TextField } from '@/widgets/forms/fields';
import { byName } from '@/widgets/forms/options';
import { CardPicker } from '../creation/CardPicker';
import { FeatureNotes } from '../FeatureWords';
import { useCatalogue } from '../library/catalogue';
import { MulticlassFields, Picks, Raises } from './Advancements';

const BLANK = v.parse(levelChoicesSchema, {});

function Trade({
  pc,
  offered,
  value: trade,
  onChange,
}: Bound<LevelChoices['trade']> & { pc: Character; offered: readonly Card[] }) {
  const held = cardsOf(pc);
  const fitting = (outId: string | null) => {
    const out = held.find(({ id }) => id === outId);
    return offered.filter((card) => out && tradesFor(out, card));
  };
  function choose(out: string | null, cardId?: string) {
    const card = fitting(out).find(({ id }) => id === cardId) ?? fitting(out)[0];
    onChange(out !== null && card ? { out, card } : null);
  }
  return (
    <div className="grid grid-cols-2 gap-2">
      <Select
        label="Trade away an old card"
        options={[null, ...byName(held)]}
        value={trade?.out ?? null}
        onChange={(out) => choose(out)}
      />
      {trade && (
        <Select
          label="For"
          options={byName(fitting(trade.out))}
          value={trade.card.id}
          onChange={(id) => choose(trade.out, id)}
        />
      )}
    </div>
  );
}

/** DH-25 */
export function LevelUp({ pc, onDone }: { pc: Character; onDone: () => void }) {
  const catalogue = useCatalogue();
  const key = `level/${pc.id}/${pc.level}`;
  const draft = useDraft(key, levelChoicesSchema) ?? BLANK;
  const bound = { value: draft, onChange: (changed: LevelChoices) => saveDraft(key, changed) };
  const field = bind(bound);

  const isMulticlassing = countOf(draft, 'multiclass') > 0;
  const next = nextLevel(pc, draft.newExperience);
  const grown = { ...next, multiclass: isMulticlassing ? draft.multiclass : pc.multiclass };
  const choices = { ...draft, features: featuresGained(catalogue, pc, draft) };
  const offered = cardsFor(catalogue, grown);
  const cards = draft.cards.filter(isCard).slice(-cardsDue(choices));

  function done() {
    onDone();
    discardDraft(key);
  }

  return (
    <ActForm
      action={levelUp(pc.id, next.level, { ...choices, cards })}
      submit={`Become level ${next.level}`}
      onDone={done}
      className="space-y-3"
    >
      <Hint>
        Both thresholds rise by 1.
        {entersTier(next.level) &&
          ` Tier ${tierOf(next.level)} also brings a point of Proficiency and a new Experience.`}
      </Hint>
      {entersTier(next.level) && <TextField label="New Experience" {...field('newExperience')} />}
      <Picks next={next} {...bound} />
      <Raises next={next} {...bound} />
      {isMulticlassing && (
        <MulticlassFields catalogue={catalogue} pc={pc} {...field('multiclass')} />
      )}
      <FeatureNotes features={choices.features} />
      <CardPicker
        pc={grown}
        offered={offered}
        count={cardsDue(choices)}
        value={cards}
        onChange={field('cards').onChange}
      />
      <Trade
        pc={pc}
        offered={offered.filter(({ id }) => !cards.some((card) => card.id === id))}
        {...field('trade')}
      />
    </ActForm>
  );
}
