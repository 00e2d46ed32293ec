/** Runs work one piece at a time. A failure is reported, and does not stop what follows. */
export class Queue {
  private last: Promise<void> = Promise.resolve();

  constructor(private readonly onFailure: (error: unknown) => void) {}

  add(work: () => Promise<void> | void): void {
    this.last = this.last.then(work).catch(this.onFailure);
  }

  async settled(): Promise<void> {
    for (let seen; seen !== this.last;) await (seen = this.last);
  }
}
