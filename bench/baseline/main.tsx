// The least that Tableside's stack can be: it opens Dexie and shows one button.
import * as Dialog from '@radix-ui/react-dialog';
import { Dexie } from 'dexie';
import { createRoot } from 'react-dom/client';
import * as v from 'valibot';
import { Route } from 'wouter';
import { create } from 'zustand';

const db = new Dexie('baseline');
db.version(1).stores({ rows: 'id' });

const useCount = create<{ count: number | null }>(() => ({ count: null }));

function Page() {
  const { count } = useCount();
  return (
    count !== null && (
      <Dialog.Root>
        <Dialog.Trigger>Try {count}</Dialog.Trigger>
        <Dialog.Content />
      </Dialog.Root>
    )
  );
}

void db
  .table('rows')
  .count()
  .then((count) => useCount.setState({ count: v.parse(v.number(), count) }));

createRoot(document.getElementById('root') ?? document.body).render(<Route component={Page} />);
