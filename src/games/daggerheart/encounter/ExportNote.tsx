import { Share } from 'lucide';
import type { AdversaryValues } from '@/rules/daggerheart/foes/adversary';
import type { EnvironmentValues } from '@/rules/daggerheart/foes/environment';
import { offerNote } from '@/stores/files';
import { Button } from '@/widgets/buttons/Button';

export function ExportNote({ foe }: { foe: AdversaryValues | EnvironmentValues }) {
  async function save() {
    const { beastVaultNote } = await import('@/formats/daggerheart/out/beastvault');
    await offerNote(beastVaultNote(foe), foe.name);
  }
  return (
    <Button icon={Share} onClick={save}>
      Export as a BeastVault note
    </Button>
  );
}
