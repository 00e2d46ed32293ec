import { Swords } from 'lucide';
import { useEffect, useState } from 'react';
import { packs } from '@/formats/daggerheart';
import { MAX_YAML, requireSize } from '@/formats/limits';
import type { FoundRecord } from '@/formats/pack-rules';
import { partsOf } from '@/formats/text/parts';
import { FoundList } from '@/games/shared/FoundList';
import { Refusal } from '@/rules/core/action/refusal';
import { listed } from '@/rules/core/words';
import { daggerheart } from '@/rules/daggerheart';
import { parseRecord, type Listed } from '@/rules/daggerheart/catalogue/records';
import { NOT_LOADED } from '@/stores/chunk';
import { storeRecords } from '@/stores/importing/storing';
import { saveOrSay } from '@/stores/saving';
import { Button } from '@/widgets/buttons/Button';
import { Chip } from '@/widgets/buttons/Chip';

/** More than this is a bestiary, and not a fight. */
const MOST_PASTED = 20;
const MOST_NAMED = 2;

interface Pasted {
  records: FoundRecord[];
  faults: string[];
}

const NOTHING: Pasted = { records: [], faults: [] };

const NO_STAT_BLOCK =
  'There is no stat block in that. One has a name, then a line such as “Tier 1 Skulk”, then its Difficulty and HP.';

async function readPaste(text: string): Promise<Pasted> {
  if (text.trim() === '') return NOTHING;
  try {
    requireSize(text.length, MAX_YAML, 'a paste');
    const reading = await packs.read(await partsOf(text), '', () => undefined);
    const records =
      reading?.records.filter(({ kind }) => kind === 'adversary' || kind === 'environment') ?? [];
    const faults = reading?.skipped.map((each) => `Skipped ${each}`) ?? [];
    if (records.length > MOST_PASTED)
      return {
        ...NOTHING,
        faults: [
          `That is ${records.length} stat blocks. Import them in Settings, then search for them here.`,
        ],
      };
    return { records, faults: records.length + faults.length > 0 ? faults : [NO_STAT_BLOCK] };
  } catch (error) {
    return { ...NOTHING, faults: [error instanceof Refusal ? error.message : NOT_LOADED] };
  }
}

function usePasted(text: string): Pasted {
  const [pasted, setPasted] = useState(NOTHING);
  useEffect(() => {
    let isCurrent = true;
    void readPaste(text).then((read) => isCurrent && setPasted(read));
    return () => void (isCurrent = false);
  }, [text]);
  return pasted;
}

type Foe = Listed<'adversary' | 'environment'>;

function foeOf({ kind, data }: FoundRecord): Foe[] {
  const [adversary, environment] = [
    parseRecord('adversary', data),
    parseRecord('environment', data),
  ];
  if (kind === 'adversary' && adversary.success) return [{ kind, record: adversary.output }];
  return environment.success ? [{ kind: 'environment', record: environment.output }] : [];
}

interface PastedFoesProps {
  text: string;
  /** Resolves to true once it is in the fight. */
  bring: (foe: Foe) => Promise<boolean>;
  onDone: () => void;
}

/** A stat block from a note or a PDF, read as it is pasted. It enters with the figures that it was written with. */
export function PastedFoes({ text, bring, onDone }: PastedFoesProps) {
  const [isKept, setKept] = useState(true);
  const { records, faults } = usePasted(text);

  async function add() {
    for (const foe of records.flatMap(foeOf)) if (!(await bring(foe))) return;
    const found = { game: daggerheart.id, packs, pack: 'Pasted stat blocks', records };
    if (isKept) await saveOrSay(() => storeRecords(found, true));
    onDone();
  }

  return (
    <>
      {faults.length > 0 && (
        <p role="alert" className="rounded-xl tinted p-2.5 text-sm whitespace-pre-line text-red">
          {faults.slice(0, MOST_PASTED).join('\n')}
        </p>
      )}
      <FoundList found={records} />
      {records.length > 0 && (
        <div className="flex flex-wrap gap-1.5 *:grow">
          <Chip on={isKept} onChange={setKept}>
            Keep in the library
          </Chip>
          <Button look="primary" icon={Swords} onClick={add}>
            Add{' '}
            {records.length > MOST_NAMED
              ? `all ${records.length}`
              : listed(records.map(({ name }) => name))}
          </Button>
        </div>
      )}
    </>
  );
}
