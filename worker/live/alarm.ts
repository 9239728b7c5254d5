/** The object's one alarm. Setting it writes a row, so it is moved only to ring sooner. */
export class Alarm {
  readonly #storage: DurableObjectStorage;
  /** Undefined until it has been read from storage. */
  #time: number | null | undefined;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  /** Whether it is known to be set for this time or sooner. */
  ringsBy(time: number): boolean {
    return (this.#time ?? Infinity) <= time;
  }

  /** An alarm that rings early finds nothing due, and is set again. */
  async ringBy(time: number, now: number): Promise<void> {
    if (this.#time === undefined) this.#time = await this.#storage.getAlarm();
    const wanted = Math.max(time, now + 1);
    if (this.ringsBy(wanted)) return;
    this.#time = wanted;
    await this.#storage.setAlarm(wanted);
  }

  rang(): void {
    this.#time = null;
  }
}
