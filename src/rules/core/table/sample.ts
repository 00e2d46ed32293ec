import { action, type SheetEffect } from '../action/action';
import { unrecorded, type Move } from '../action/move';
import { toSheetId, type SheetId } from '../ids';
import type { Placed } from '../sheet/define-sheet';
import { privateLog } from '../sheet/sheet';
import { nameKey } from '../words';

/** Creates a sheet, once it is given an id and a log. */
type Unplaced = (place: Placed) => SheetEffect;

interface Kind<Input, Values> {
  values: (given: Input) => Values;
  create: (place: Placed, values: Values) => SheetEffect;
}

export const unplaced =
  <Input, Values>(kind: Kind<Input, Values>, given: NoInfer<Input>): Unplaced =>
  (place) =>
    kind.create(place, kind.values(given));

/** An item's id need only be unique on its sheet, so a sample's come from their names. */
export const keyed = <const T extends readonly { name: string }[]>(...items: T) =>
  items.map((item: T[number]) => ({ ...item, id: nameKey(item.name) }));

interface Sample {
  name: string;
  table: (host: { name: string; session: string }) => Unplaced;
  party: Unplaced[];
  /** Other sheets in the table's log, and in the GM's private one. */
  open?: Unplaced[];
  secret: Unplaced[];
}

/** Sets up a whole table at once. The first character gets the given id. */
export const sampleOf =
  ({ name, table, party, open = [], secret }: Sample) =>
  (first: SheetId): Move =>
    unrecorded(
      action(first, 'create', ({ newId }) => {
        const newSheetId = () => toSheetId(newId());
        const log = newSheetId();
        return {
          title: `Created ${name}`,
          final: true,
          intents: [
            table({ name, session: newId() })({ id: log, log }),
            ...[...party, ...open].map((make, at) =>
              make({ id: at === 0 ? first : newSheetId(), log }),
            ),
            ...secret.map((make) => make({ id: newSheetId(), log: privateLog(log) })),
          ],
        };
      }),
    );
