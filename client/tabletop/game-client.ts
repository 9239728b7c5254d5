import type { ComponentChildren, ComponentType } from "preact";
import type { Translated } from "#client/ui/language.ts";
import type { Game, Outcome, Range, Seat, Shapes } from "#shared/engine/game.ts";
import type { Beats } from "./beats.ts";
import type { Daily } from "./daily.ts";
import type { Review } from "./review.ts";
import type { Sequel } from "./series.ts";
import type { Tutorial } from "./tutorial.ts";

/** The table as it is being shown, which may be a little behind or ahead of the server. */
export interface Scene<S extends Shapes = Shapes> {
  view: S["view"];
  /** Null for a spectator. */
  you: Seat | null;
  actors: Seat[];
  /** By seat. Bots have names too. */
  names: string[];
  outcome: Outcome | null;
}

export interface BoardProps<S extends Shapes = Shapes> extends Scene<S> {
  /** Empty unless the player can act on the view that is shown. */
  moves: S["move"][];
  /** What the player may call out, whoever's turn it is. */
  calls?: S["move"][];
  play(move: S["move"]): void;
  /** A move that could not be predicted and awaits its answer: start its gesture. */
  pending: S["move"] | null;
  /** Goes up with each of the player's decisions. */
  decision: number;
  /** The event to animate now. */
  event: S["event"] | null;
  /** Changes with each event, so it serves as the `key` that restarts an animation. */
  beat: number;
  /** For how long the event is shown, in milliseconds. `usePace` gives it to CSS. */
  pace: number;
  /** The event is part of a bot's routine turn, and is shown for less than its full time. */
  brief: boolean;
  /** Keeps later events waiting, as behind a result that is being read. Returns the way to go on. */
  hold(): () => void;
  /** Sends something fleeting, such as a pointed finger, to everyone else. */
  signal(kind: string, data: unknown): void;
  /** Hears the others' signals, whose data is unchecked. Returns the way to stop. */
  onSignal(listener: (seat: Seat, kind: string, data: unknown) => void): () => void;
  /** True among strangers, where players may bring no content of their own. */
  listed?: boolean;
  /** Given to the host of a refereed table. */
  referee: { correct(correction: unknown): void; undo(): void; undoable: boolean } | null;
}

export interface OptionsProps<S extends Shapes = Shapes> {
  options: S["options"];
  onChange(options: S["options"]): void;
}

export interface Ending {
  /** One sentence on why the game ended so. */
  why: string;
  /** The score, line by line. */
  lines: { label: string; value: string }[];
}

/** A hint. */
export interface Advice {
  /** The move, such as "Attack with Crunch." */
  what: string;
  /** Its reason, from what the player can see, such as "It knocks the Boss out." */
  why: string;
  /** CSS selectors of the square or piece that it means. The last that is on screen is lit. */
  point: string[];
  /** There is something to look at on the way, such as a card to learn, so the hint first offers to show it. */
  byHand?: true;
}

/** A table that is waiting, as someone who has no seat yet finds it. */
export interface Joining<S extends Shapes = Shapes> {
  options: S["options"];
  /** The seats that are still empty, out of `seats`. */
  free: Seat[];
  seats: number;
  /** Without a name, under the player's own. */
  sit(seat: Seat, name?: string): void;
}

/** A method, so that one game's client still counts as any game's. It reads only what is public. */
interface HidesNow<S extends Shapes> {
  hides(view: S["view"]): boolean;
}

/** All that the frame needs from a game. Words are in the current language. */
export interface GameClient<S extends Shapes = Shapes> {
  game: Game<S>;
  Board(props: BoardProps<S>): ComponentChildren;
  /** By id, a short name and one sentence for each preset. A game with one preset needs none. */
  presets?: Translated<Record<string, { label: string; hint: string }>>;
  /** The fields of the new-table form, which are folded under the presets. */
  Options(props: OptionsProps<S>): ComponentChildren;
  /** Where the options say whose each seat is, a way to pick one in place of the name form. Else null. */
  seatPicker?(table: Joining<S>): ComponentChildren;
  /** The rules page. Beside a running game it is given the view, to open at the current phase. */
  Rules(props: { view: S["view"] | null }): ComponentChildren;
  /** A few figures under a player's name. */
  Panel?(props: Scene<S> & { seat: Seat }): ComponentChildren;
  /** How a table stands, in a column of a television that shows several. Without it, the players' panels do. */
  Glance?(props: Scene<S>): ComponentChildren;

  /** Whose turn it is and what to do, in one short sentence. It may be given the event being shown. */
  status(scene: Scene<S> & { event?: S["event"] | null }): string;
  /** An event as a sentence of the log, or null. The view may be later than the event. */
  tell(event: S["event"], scene: Scene<S>): string | null;
  refusal(reason: S["reason"]): string;
  ending(scene: Scene<S>, outcome: Outcome): Ending;
  /** The name of who has won, where the winning seat only stood in for them. */
  victor?(scene: Scene<S>, outcome: Outcome): string | null;
  /** Null for a table that stands alone. The frame calls what it gives as the game ends, on each device that shows it. */
  sequel?(scene: Scene<S>, outcome: Outcome): (() => Promise<Sequel>) | null;
  /** Loaded once the game is over. Without it the ending has no chart and no feats. */
  review?(): Promise<Review<S>>;
  /** The position in a few sentences, for a screen reader. */
  describe(scene: Scene<S>): string;
  /** A move as a hint. Null where a hint would be cheating. */
  advise(move: S["move"], scene: Scene<S>): Advice | null;
  /** Whether this player may not read yet, whatever the preset. One named `gentle` is always for such players. */
  isForBeginner?(scene: Scene<S>): boolean;
  /** Loaded only when it is played. */
  tutorial(): Promise<Tutorial<S>>;
  /** Given if the listing says `daily`. */
  daily?(): Promise<Daily<S>>;

  beats: Beats<S>;
  /**
   * The view while an event is shown, made from the one before without changing it. Without this,
   * all of a move's events are shown over the view that the move ends on.
   */
  during?(view: S["view"], event: S["event"]): S["view"];
  /**
   * A choice with one answer plays itself, unless this says that it waits for the player: a roll of
   * the dice, a move that stands for many, or one whose speed would give a hand away.
   */
  awaitsTap(move: S["move"], view: S["view"]): boolean;
  /** Whether seats see different things, so that a shared device is covered between turns. */
  hiddenHands: boolean | HidesNow<S>["hides"];
}

/** A page that a game has outside any table. */
export interface GamePage {
  path: string;
  /** The words of its link on the home page, or null for none. */
  label: Translated<string> | null;
  /** For search engines: it is drawn at build time in each language, and described by its first paragraph. */
  found?: true;
  load(): Promise<ComponentType>;
}

/** What the home page knows of a game. It is always loaded, so it imports none of the game. */
export interface Listing {
  id: string;
  title: Translated<string>;
  tagline: Translated<string>;
  players: Range;
  age: number;
  minutes: number;
  /** How many seats a new table starts with. */
  seats: number;
  /** An SVG of 320 × 180. */
  Cover: ComponentType;
  load(): Promise<GameClient>;
  pages?: GamePage[];
  /** The game takes its turn as the daily challenge. */
  daily?: true;
}
