import type { Partly } from "#client/ui/area.ts";
import { LAST_ROUND, SPELLS_PER_TIER } from "#shared/games/spell-master/rounds.ts";
import { amounts } from "../../narration/names.ts";
import type english from "../en/hall.ts";

export default {
  summary: (round, open) => `Runde ${round} von ${LAST_ROUND}. Jetzt geprüft: ${open}.`,
  lastRound: "Letzte Runde!",
  handIn: {
    sit: "Zur Prüfung",
    handIn: "Abgeben",
    honours: "Mit Medaille",
    stake: (points, years) =>
      `Bestehst du, bringt die Medaille ${amounts.value.points(points)} dazu. Du hast ${amounts.value.years(years)}.`,
    short: (years) => `Für die Medaille brauchst du noch ${amounts.value.years(years)}.`,
    later: "Die Karte verschwindet jetzt. Mit ihrer Prüfung beginnt dein nächster Zug.",
    notNow: "Warte, bis du dran bist.",
  },
  records: {
    title: "Bestandene Zauber",
    none: "Noch kein Zauber.",
    held: "auf der Hand",
    last: "Letzte Arbeit",
    progress: (tier, passed) => `${tier}: ${passed} von ${SPELLS_PER_TIER}`,
  },
  satchel: {
    forgo: "Der Rest deines Zuges verfällt dann.",
    hand: "Deine Karten",
    piles: "Die Stapel",
    empty: "Keine Karte: Zieh eine in einem Haus.",
    waiting: "Abgegeben",
    past: "Zu spät",
    pile: (tier, cards) => `${tier}: ${cards}`,
  },
  savings: {
    exam: "Prüfung",
    honours: "Medaille",
    paid: "genug Jahre",
    noCard: "Gerade keine Karte",
  },
} satisfies Partly<typeof english>;
