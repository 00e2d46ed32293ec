import { groupBy, upsert } from '@/rules/core/collections';
import { searchKey } from '@/rules/core/words';
import type { Card } from '@/rules/daggerheart/abilities/feature';
import { played } from '@/rules/daggerheart/abilities/played';
import { recordFrom } from '@/rules/daggerheart/catalogue/records';
import { domainsOf } from '@/rules/daggerheart/character/cards';
import {
  MAX_LEVEL,
  MAX_SLOTS,
  type CharacterValues,
} from '@/rules/daggerheart/character/character';
import { Button } from '@/widgets/buttons/Button';
import { Chip, ChipRow } from '@/widgets/buttons/Chip';
import { Hint } from '@/widgets/display/text';
import { useFields, type Bound } from '@/widgets/forms/bind';
import { TextField } from '@/widgets/forms/fields';
import { NumberField } from '@/widgets/forms/ParsedField';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { ListRow } from '@/widgets/layout/ListRow';
import { FeatureWords } from '../FeatureWords';
import { formatCard } from '../wording';

function TypedCard({ pc, onTyped }: { pc: CharacterValues; onTyped: (card: Card) => void }) {
  const domains = domainsOf(pc);
  const [{ name, ...card }, field] = useFields({
    name: '',
    domain: domains[0] ?? '',
    level: 1,
    recall: 1,
  });
  function add() {
    onTyped({ ...recordFrom('card', { name: name.trim() }), card });
    field('name').onChange('');
  }
  return (
    <Disclosure summary="Type in a card that is not listed">
      <div className="grid grid-cols-3 items-end gap-2">
        <TextField label="Card name" className="col-span-2" {...field('name')} />
        <Button disabled={searchKey(name) === ''} onClick={add}>
          Take it
        </Button>
        <TextField label="Domain" suggestions={domains} {...field('domain')} />
        <NumberField label="Card level" min={1} max={MAX_LEVEL} {...field('level')} />
        <NumberField label="Recall Cost" min={0} max={MAX_SLOTS} {...field('recall')} />
      </div>
    </Disclosure>
  );
}

interface CardPickerProps extends Bound<Card[]> {
  pc: CharacterValues;
  offered: readonly Card[];
  count: number;
}

/** Picking one too many lets go of the one picked longest ago. */
export function CardPicker({ pc, offered, count, value: picked, onChange }: CardPickerProps) {
  const without = ({ id }: Card) => picked.filter((card) => card.id !== id);
  const pick = (card: Card) => onChange([...without(card), card].slice(-count));
  const all = picked.reduce(upsert, [...offered]).sort((a, b) => b.card.level - a.card.level);
  return (
    <div className="space-y-2.5">
      <Hint>
        Domain cards: {picked.length} of {count} chosen.
      </Hint>
      {[...groupBy(all, ({ card }) => card.domain)].map(([domain, cards]) => (
        <ChipRow key={domain} label={domain}>
          {cards.map((card) => (
            <Chip
              key={card.id}
              className="grow"
              detail={pc.level > 1 && card.card.level}
              on={without(card).length < picked.length}
              onChange={(on) => (on ? pick(card) : onChange(without(card)))}
            >
              {card.name}
            </Chip>
          ))}
        </ChipRow>
      ))}
      {picked.map((card) => (
        <div key={card.id}>
          <ListRow name={card.name} detail={formatCard(card)} />
          <FeatureWords feature={played(card)} />
        </div>
      ))}
      <TypedCard pc={pc} onTyped={pick} />
    </div>
  );
}
