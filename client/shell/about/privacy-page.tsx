import type { JSX } from "preact";
import { daysInWords } from "#client/ui/duration.ts";
import { DESK_DAYS } from "#shared/protocol/desk.ts";
import { PLAYER_LIMITS } from "#shared/protocol/limits.ts";
import { useKeptDays } from "../offer.ts";
import { aboutWords } from "../words/about.ts";
import { Article } from "./article.tsx";

// These pages promise what the code does: whoever stores something more must say so here.

const words = aboutWords.of("privacyPage");

export function PrivacyPage(): JSX.Element {
  const days = useKeptDays();
  const text = words.value;
  const points = [
    days ? text.kept(daysInWords(days.unstarted), daysInWords(days.idle)) : text.keptUnknown,
    text.erased,
    ...(days ? [text.room(daysInWords(days.room))] : []),
    text.link(daysInWords(PLAYER_LIMITS.keptDays)),
    text.desk(daysInWords(DESK_DAYS)),
  ];
  return <Article {...text} parts={[...text.parts, { heading: text.howLong, points }]} />;
}
