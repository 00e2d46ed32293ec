import { Share, Trash2, Undo2 } from 'lucide';
import { useState } from 'react';
import { groupBy } from '@/rules/core/collections';
import type { ContentRow } from '@/rules/core/content';
import { exportPack } from '@/stores/backup';
import { removeContent, restoreContent, useAllContent } from '@/stores/content';
import { Button, IconButton } from '@/widgets/buttons/Button';
import { Hint } from '@/widgets/display/text';
import { ListRow } from '@/widgets/layout/ListRow';
import { Panel } from '@/widgets/layout/Panel';
import { countKinds, useImporters } from './importing/importers';

export function PacksPanel() {
  const importers = useImporters();
  const packs = [...groupBy(useAllContent() ?? [], ({ game, pack }) => `${game} ${pack}`)];
  const [removed, setRemoved] = useState<ContentRow[]>([]);
  if (packs.length === 0 && removed.length === 0) return null;

  function describe(game: string, rows: ContentRow[]): string {
    const importer = importers.find((each) => each.game === game);
    return importer ? countKinds(importer, rows) : '';
  }

  return (
    <Panel title="Content packs">
      {packs.map(([key, rows]) => {
        const [{ game = '', pack = '' } = {}] = rows;
        return (
          <ListRow key={key} name={pack} detail={describe(game, rows)}>
            {rows.every(({ isHomebrew }) => isHomebrew) && (
              <IconButton
                icon={Share}
                label={`Export ${pack}`}
                onClick={() => exportPack(game, pack, rows)}
              />
            )}
            <IconButton
              icon={Trash2}
              label={`Remove ${pack}`}
              onClick={async () => (await removeContent(rows)) && setRemoved(rows)}
            />
          </ListRow>
        );
      })}
      {removed[0] && (
        <Button
          icon={Undo2}
          onClick={async () => (await restoreContent(removed)) && setRemoved([])}
        >
          Put back {removed[0].pack}
        </Button>
      )}
      <Hint>
        Characters and encounters keep their own copies, so removing a pack harms none of them.
      </Hint>
    </Panel>
  );
}
