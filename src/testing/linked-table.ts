import type { Move } from '@/rules/core/action/move';
import type { Target } from '@/rules/core/attempt/attempt';
import { awaitedIn, moveOwed } from '@/rules/core/attempt/awaiting';
import { sceneAt } from '@/rules/core/attempt/scene';
import type { DiceSource } from '@/rules/core/dice/dice';
import type { GameRules } from '@/rules/core/game';
import type { SheetId, ThreadId } from '@/rules/core/ids';
import { inOrder, type Entry } from '@/rules/core/journal/entry';
import type { Thread } from '@/rules/core/journal/thread';
import { nameOf } from '@/rules/core/sheet/sheet';
import { requireSheet } from '@/rules/core/table/roster';
import { idsFor } from './exact-undo';
import { MemoryJournal } from './memory-journal';
import { scripted, type Faces } from './playtest';
import { sheetsOfKind } from './random-moves';

/** A GM's tablet and a phone for each character, in memory. Each settles what it owes, as the app does. */
export class LinkedTable {
  readonly gm: MemoryJournal;
  readonly phones = new Map<SheetId, MemoryJournal>();
  readonly table: SheetId;
  /** While false, nothing passes between the devices. */
  isConnected = true;
  private played = 0;

  constructor(
    private readonly game: GameRules,
    start: Move,
  ) {
    const clock = { stamp: 0 };
    this.gm = new MemoryJournal(game, 'gm', clock);
    this.gm.play(start, 'start', { newId: idsFor('start'), throwDice: scripted({}) });
    this.table = requireSheet(this.gm, start.actor).log;
    for (const { id } of sheetsOfKind(this.gm, 'character'))
      this.phones.set(id, new MemoryJournal(game, id, clock));
    this.sync();
  }

  /** The creature whose name starts with this, as a target. */
  find(name: string): Target {
    const sheet = [...this.gm.sheets.values()].find((each) => nameOf(each).startsWith(name));
    if (!sheet) throw new Error(`No sheet is called ${name}.`);
    return { id: sheet.id, name: nameOf(sheet) };
  }

  ownerOf = (id: SheetId) => this.phones.get(id) ?? this.gm;

  threadOn(device: MemoryJournal, id: ThreadId): Thread {
    const thread = device.threads.find((each) => each.id === id);
    if (!thread) throw new Error(`${device.device} has no such thread.`);
    return thread;
  }

  get published(): Entry[] {
    return inOrder(this.gm.entries.filter(({ log }) => log === this.table));
  }

  /** Gives the thread that it wrote to, as that device has it once all has settled. */
  play(
    device: MemoryJournal,
    move: Move,
    faces: Faces | DiceSource = {},
    name = `move${this.played++}`,
  ): Thread | undefined {
    const throwDice = typeof faces === 'function' ? faces : scripted(faces);
    const thread = device.play(move, name, { newId: idsFor(name), throwDice }).at(-1)?.thread;
    this.sync(throwDice);
    return device.threads.find(({ id }) => id === thread);
  }

  sync(throwDice = scripted({})): void {
    const devices = [this.gm, ...this.phones.values()];
    do {
      const shared = devices.flatMap(({ entries }) =>
        entries.filter(({ log }) => log === this.table),
      );
      if (this.isConnected) for (const device of devices) device.receive(inOrder(shared));
    } while (devices.some((device) => this.payOne(device, throwDice)));
  }

  private payOne(device: MemoryJournal, throwDice: DiceSource): boolean {
    const owner = {
      owns: (id: SheetId) => device.sheets.has(id) && this.ownerOf(id) === device,
      throwsDice: true,
    };
    const awaited = device.threads.filter(
      (thread) => awaitedIn(thread) === sceneAt(device, this.table),
    );
    const [owed] = awaited.flatMap(
      (thread) => moveOwed(device, this.game.answers, thread, owner) ?? [],
    );
    const move =
      owed ?? (device === this.gm ? this.game.foes.publishing(device, this.table) : null);
    const name = `owed${device.entries.length}${device.device}`;
    return move !== null && device.play(move, name, { newId: idsFor(name), throwDice }).length > 0;
  }
}
