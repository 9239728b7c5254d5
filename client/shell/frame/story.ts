import { nameOf, namesOf } from "#client/tabletop/names.ts";
import type { LogEntry } from "#client/tabletop/playback.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { language, translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import type { Seat } from "#shared/engine/game.ts";
import type { Phrase } from "#shared/protocol/phrases.ts";
import type { Notice, TableEvent } from "#shared/protocol/snapshot.ts";
import { isTableEvent } from "#shared/protocol/table-events.ts";
import { isMuted } from "./mutes.ts";

export const phrases = translated<Record<Phrase, string>>(
  {
    hello: "Hello!",
    good_luck: "Good luck!",
    well_played: "Well played!",
    oops: "Oops!",
    one_moment: "One moment…",
    your_turn: "Your turn!",
    thanks: "Thanks!",
    good_game: "Good game!",
  },
  {
    hello: "Bonjour !",
    good_luck: "Bonne chance !",
    well_played: "Bien joué !",
    oops: "Oups !",
    one_moment: "Un instant…",
    your_turn: "À toi !",
    thanks: "Merci !",
    good_game: "Belle partie !",
  },
);

const notices = translated<Record<Notice, (name: string) => string>>(
  {
    undone: (name) => `${name} takes back the last step.`,
    undoDeclined: (name) => `${name} wants the move to stand.`,
    resigned: (name) => `${name} resigns.`,
    timedOut: (name) => `${name} is out of time, so a bot decides.`,
    left: (name) => `${name} leaves, and a bot keeps the seat.`,
    returned: (name) => `${name} is back.`,
  },
  {
    undone: (name) => fr`${name} revient sur la dernière action.`,
    undoDeclined: (name) => fr`${name} préfère que le coup reste joué.`,
    resigned: (name) => fr`${name} abandonne.`,
    timedOut: (name) => fr`${name} n'a plus de temps : un robot décide.`,
    left: (name) => fr`${name} s'en va, et un robot garde sa place.`,
    returned: (name) => fr`${name} est de retour.`,
  },
);

const theHost = translated("The host", "L'hôte");

export interface Line {
  id: number;
  text: string;
  /** The players' names, which the text may hold. */
  names: readonly string[];
  /** Set for a line of chat. */
  speaker?: { seat: Seat | null; name: string };
}

function tableLine(event: TableEvent, names: string[]): Omit<Line, "id" | "names"> {
  const { seat } = event;
  const name = (seat === null ? null : names[seat]) ?? theHost.value;
  if (event.type === "notice") return { text: notices.value[event.notice]?.(name) ?? "" };
  const text = "text" in event ? event.text : phrases.value[event.phrase];
  return { text, speaker: { seat, name: nameOf(event) ?? name } };
}

/** Each entry is put into words once, for as long as the language and the names stay. */
const worded = new WeakMap<LogEntry, { voice: string; line: Line }>();

/** The log as sentences in the current language, oldest first. */
export function storyOf(model: TableModel): Line[] {
  const { seats, you } = model.snapshot.value;
  const names = namesOf(seats);
  const voice = JSON.stringify([language.value, you, names]);
  const word = ({ id, event, view }: LogEntry): Line => {
    if (isTableEvent(event)) return { id, names, ...tableLine(event, names) };
    return {
      id,
      names,
      text: model.client.tell(event, { view, you, names, actors: [], outcome: null }) ?? "",
    };
  };
  return model.playback.log.value.flatMap((entry) => {
    const known = worded.get(entry);
    const line = known?.voice === voice ? known.line : word(entry);
    if (line !== known?.line) worded.set(entry, { voice, line });
    return line.text && !(line.speaker && isMuted(model, line.speaker.seat)) ? [line] : [];
  });
}
