import { nameOf, namesOf } from "#client/tabletop/names.ts";
import type { LogEntry } from "#client/tabletop/playback.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { language } from "#client/ui/language.ts";
import type { Seat } from "#shared/engine/game.ts";
import type { Phrase } from "#shared/protocol/phrases.ts";
import type { TableEvent } from "#shared/protocol/snapshot.ts";
import { isTableEvent } from "#shared/protocol/table-events.ts";
import { frameWords } from "../words/frame.ts";
import { isMuted } from "./mutes.ts";

export const phrases = frameWords.of("story");

const notices = frameWords.of("notices");

const theHost = frameWords.of("theHost");

export interface Line {
  id: number;
  text: string;
  /** The players' names, which the text may hold. */
  names: readonly string[];
  /** Set for a line of chat. */
  speaker?: { seat: Seat | null; name: string };
  phrase?: Phrase;
}

function tableLine(event: TableEvent, names: string[]): Omit<Line, "id" | "names"> {
  const { seat } = event;
  const name = (seat === null ? null : names[seat]) ?? theHost.value;
  if (event.type === "notice") return { text: notices.value[event.notice]?.(name) ?? "" };
  const speaker = { seat, name: nameOf(event) ?? name };
  if ("text" in event) return { text: event.text, speaker };
  return { text: phrases.value[event.phrase], speaker, phrase: event.phrase };
}

function isHeard(model: TableModel, { text, speaker }: Line): boolean {
  return Boolean(text) && !(speaker && isMuted(model, speaker.seat));
}

export function chatOf(model: TableModel, events: TableEvent[]): Line[] {
  const names = namesOf(model.snapshot.value.seats);
  const lines = events.map((event, id) => ({ id, names, ...tableLine(event, names) }));
  return lines.filter((line) => isHeard(model, line));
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
    return isHeard(model, line) ? [line] : [];
  });
}
