import { signal } from "@preact/signals";
import { LocalConnection, type Player } from "#client/net/local.ts";
import type { Lesson, Tutorial } from "#client/tabletop/tutorial.ts";
import type { Game } from "#shared/engine/game.ts";
import { range } from "#shared/engine/list.ts";
import { Script } from "./script.ts";

/** A tutorial being followed: its table, and how far the learner has come. */
export class Course {
  readonly connection: LocalConnection;
  readonly lessons: readonly Lesson[];
  readonly index = signal(0);
  readonly #script: Script;

  private constructor(script: Script, lessons: Lesson[], connection: LocalConnection) {
    this.#script = script;
    this.lessons = lessons;
    this.connection = connection;
  }

  static async start(game: Game, tutorial: Tutorial, name: string): Promise<Course> {
    const { options, seats, seed, lessons } = tutorial;
    const script = new Script(game, tutorial);
    const players = range(seats).map(
      (seat): Player => (seat === 0 ? { name } : { level: "normal" }),
    );
    const setup = { options, players, seed, thinkInPage: true };
    const connection = await LocalConnection.start(script.game, setup, null);
    if ("error" in connection) throw new Error(connection.error.message);
    if (lessons[0]) script.begin(lessons[0]);
    return new Course(script, lessons, connection);
  }

  get lesson(): Lesson | undefined {
    return this.lessons[this.index.value];
  }

  next(): void {
    this.index.value++;
    if (this.lesson) this.#script.begin(this.lesson);
  }

  /** Called when the learner has moved, and it is their turn again or the game is over. */
  moved(view: object, finished: boolean): void {
    if (finished || (this.lesson?.until?.(view) ?? true)) this.next();
  }
}
