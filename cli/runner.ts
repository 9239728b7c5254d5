import type { Miniflare } from "miniflare";
import { UsageError } from "./command.ts";
import type { Hold, Release } from "./control.ts";
import type { ServerSettings } from "./server.ts";
import { stopTracking } from "./uptime.ts";
import { freeze, nextWorkerd, type Workerd } from "./workerd.ts";

interface Running {
  workerd: Workerd;
  port: number;
}

/** Keeps workerd running, but for the moments in which a backup or a restore needs its files. */
export class Runner {
  /** Rejects when workerd ends unasked, or cannot start again. */
  readonly failed: Promise<never>;
  readonly #settings: ServerSettings;
  #fail = (_: unknown): void => undefined;
  #opened = (_: Running): void => undefined;
  #running = this.#nextRun();
  #server: Miniflare | null = null;

  constructor(settings: ServerSettings) {
    this.#settings = settings;
    this.failed = new Promise((_, reject) => {
      this.#fail = reject;
    });
  }

  /** Its loopback port, once it is up. */
  async port(): Promise<number> {
    return (await this.#running).port;
  }

  async start(): Promise<void> {
    // Loaded here, because miniflare takes longer to load than the other commands take to run.
    const { createServer } = await import("./server.ts");
    const spawned = nextWorkerd();
    const server = createServer(this.#settings);
    this.#server = server;
    const url = await server.ready.catch(({ message }: Error) => {
      throw new UsageError(`workerd did not start: ${message}`);
    });
    const workerd = await spawned;
    workerd.ended.then((how) => {
      const why = `workerd has stopped (${how}). The tables are safe in ${this.#settings.data}.`;
      if (this.#server === server) this.#fail(new UsageError(why));
    });
    this.#opened({ workerd, port: Number(url.port) });
  }

  async stop(): Promise<void> {
    const server = this.#server;
    this.#server = null;
    stopTracking();
    await server?.dispose().catch(() => undefined);
  }

  /** Requests that come meanwhile wait. Where workerd has to end, pages connect again. */
  async hold(kind: Hold): Promise<Release> {
    const { workerd } = await this.#running;
    if (kind === "pause" && (await freeze(workerd)))
      return async () => void workerd.child.kill("SIGCONT");
    this.#running = this.#nextRun();
    await this.stop();
    await workerd.ended;
    return () =>
      this.start().catch((error) => {
        this.#fail(error);
        throw error;
      });
  }

  #nextRun(): Promise<Running> {
    return new Promise((settle) => {
      this.#opened = settle;
    });
  }
}
