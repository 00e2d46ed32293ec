import type { ComponentType } from 'react';
import * as v from 'valibot';
import { tryRule } from '@/rules/core/action/refusal';
import { HOMEBREW } from '@/rules/core/content';
import { isBlank, searchKey, sentence } from '@/rules/core/words';
import { daggerheart } from '@/rules/daggerheart';
import { checkRecord } from '@/rules/daggerheart/catalogue/check-record';
import { NOUNS, schemaOf, type Listed, type Records } from '@/rules/daggerheart/catalogue/records';
import type { Searched } from '@/rules/daggerheart/catalogue/search';
import { removeContent, saveHomebrew, useContent } from '@/stores/content';
import { showAlert } from '@/stores/notices';
import { Button } from '@/widgets/buttons/Button';
import { Hint } from '@/widgets/display/text';
import { useBound, type Bound } from '@/widgets/forms/bind';
import { Form } from '@/widgets/forms/Form';
import { FeatureFields } from '../editor/FeatureFields';
import { ArmorFields, ItemFields, WeaponFields } from '../editor/GearFields';
import { AdversaryFields } from '../encounter/AdversaryFields';
import { EnvironmentFields } from '../encounter/Environments';

export function blankOf<K extends Searched>(kind: K): Listed<K> {
  const card = kind === 'card' ? {} : null;
  return { kind, record: v.parse(schemaOf(kind), { id: '', card }) };
}

const FIELDS: { [K in Searched]: ComponentType<Bound<Records[K]>> } = {
  card: FeatureFields,
  feature: FeatureFields,
  beastform: FeatureFields,
  weapon: WeaponFields,
  armor: ArmorFields,
  item: ItemFields,
  adversary: AdversaryFields,
  environment: EnvironmentFields,
};

interface HomebrewProps<K extends Searched> {
  start: { kind: K; record: Records[K] };
  /** With the name, if it was saved. */
  onDone: (name?: string) => void;
}

export function Homebrew<K extends Searched>({
  start: { kind, record },
  onDone,
}: HomebrewProps<K>) {
  const bound = useBound(record);
  const Fields: ComponentType<Bound<Records[K]>> = FIELDS[kind];
  const [noun] = NOUNS[kind];
  const stored = useContent(daggerheart.id)?.find(
    (row) => row.pack === HOMEBREW && row.kind === kind && row.id === record.id,
  );

  async function save() {
    const name = bound.value.name.trim();
    const id = searchKey(name);
    if (id === '' || isBlank(name)) return showAlert(`Give the ${noun} a name.`);
    const checked = tryRule(() => checkRecord(kind, bound.value));
    if (!checked.ok) return showAlert(sentence(checked.reason));
    if (await saveHomebrew(daggerheart.id, { kind, id, data: { ...bound.value, id, name } }))
      onDone(name);
  }

  return (
    <Form onSubmit={save} className="space-y-2.5">
      <Hint>
        Homebrew takes the place of anything with the same name. Copies already on sheets stay as
        they are.
      </Hint>
      <Fields {...bound} />
      <div className="flex flex-wrap gap-1.5">
        <Button onClick={() => onDone()}>Cancel</Button>
        {stored && (
          <Button look="danger" onClick={async () => (await removeContent([stored])) && onDone()}>
            Delete
          </Button>
        )}
        <Button type="submit" look="primary" className="flex-1">
          Save {noun}
        </Button>
      </div>
    </Form>
  );
}
