import type { Partly } from "#client/ui/area.ts";
import { MARK_TO_BEAT } from "#shared/games/spell-master/challenge.ts";
import type english from "../en/daily.ts";

export default {
  name: "Zaubertest",
  brief: `Drei Züge für drei Prüfungen. Lerne in jedem Zug eine Karte, deren Stufe geprüft wird, sammle ihre Jahre auf dem Weg zu einem Buch oder Zauberstab und gib sie ab. Eine Prüfung bringt 4 Punkte, und dein Gegenüber hat ${MARK_TO_BEAT} geschafft.`,
  goal: `Hol in Runde 4 bis 6 über ${MARK_TO_BEAT} Punkte.`,
  cutOff: (won) =>
    won
      ? "Du hast dein Gegenüber übertroffen."
      : `Der Test ist vorbei. Nötig waren mehr als ${MARK_TO_BEAT} Punkte.`,
} satisfies Partly<typeof english>;
