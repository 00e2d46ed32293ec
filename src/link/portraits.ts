import type { Portrait } from '@/formats/backup';
import type { SheetId } from '@/rules/core/ids';
import type { Entry } from '@/rules/core/journal/entry';
import { portraitImage, portraitsAt, putPortrait } from '@/storage/portraits';
import type { Client, Mail } from './mail';

/** Several times the size of any that the app makes. */
const MAX_IMAGE_LENGTH = 500_000;

/** An undo can bring an earlier portrait back. */
export const mayNamePortrait = ({ effects, voids }: Entry) =>
  voids.length > 0 ||
  effects.some((each) => each.op === 'create' || (each.op === 'set' && each.field === 'portrait'));

/** A sheet names its portrait by id. The picture is fetched apart, so that the log stays small. */
export class PortraitExchange {
  /** A device that has not been updated never answers, so each is asked only once. */
  private readonly asked = new Set<string>();

  constructor(
    private readonly table: SheetId,
    private readonly mail: Mail,
  ) {}

  /** After a new connection, when an earlier answer may have been lost. */
  forgetAsking = () => this.asked.clear();

  async askOf(client: Client): Promise<void> {
    const { missing } = await portraitsAt(this.table);
    const ids = missing.filter((id) => !this.asked.has(`${client} ${id}`));
    for (const id of ids) this.asked.add(`${client} ${id}`);
    if (ids.length > 0) this.mail.send({ type: 'want-portraits', ids }, client);
  }

  async give(ids: readonly string[], client: Client): Promise<void> {
    const { held } = await portraitsAt(this.table);
    for (const id of held.filter((each) => ids.includes(each))) {
      const image = await portraitImage(id);
      if (image) this.mail.send({ type: 'portrait', portrait: { id, image } }, client);
    }
  }

  async take(portrait: Portrait): Promise<void> {
    const { missing } = await portraitsAt(this.table);
    if (missing.includes(portrait.id) && portrait.image.length <= MAX_IMAGE_LENGTH)
      await putPortrait(portrait);
  }
}
