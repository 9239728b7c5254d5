import type { Partly } from "#client/ui/area.ts";
import { HONOURS_FEE } from "#shared/games/spell-master/honours.ts";
import type english from "../en/tutorial.ts";

export default {
  harryRoundValidate:
    "Du bist Harry, in Runde 7 von 9. Bestandene Zauber bringen Punkte, und die meisten Punkte gewinnen.",
  spellsCostRevision:
    "Zauber kosten Lernjahre, und die gibt es auf Zauberfeldern. Tippe auf diese II, das bringt zwei.",
  sevenStepsTurn:
    "Du hast sieben Schritte pro Zug. Jedes leuchtende Feld zeigt, wie weit es ist. Geh zu deinem Haus.",
  everyHouseGives: "Jedes Haus gibt eine Karte. Zieh eine schwere, mit drei Sternen.",
  calendarSaysWhich:
    "Der Kalender zeigt, welche Stufen in jeder Runde geprüft werden. Mittlere Zauber sind noch dabei.",
  barFillsYears: `Dieser Balken zeigt deine Jahre. Hast du ${HONOURS_FEE} mehr, als eine Karte kostet, reicht es für eine Medaille.`,
  examsSatBook:
    "Geprüft wird auf Büchern und Zauberstäben. Über manchen hängt eine Medaille: Diese bringt 3 Punkte dazu.",
  openExpelliarmusLearn:
    "Öffne Expelliarmus. Lerne Formel, Art, Wirkung und Geste und versuch es mit Medaille.",
  pointElementGet: "Ein Punkt pro Merkmal; du brauchst zwei.",
  pointElementGetAnswer:
    "Psst: Expelliarmus ist ein Spruch, der den Zauberstab wegschlägt. Die Geste ist ein Blitz.",
  afterExamCard: "Nach jeder Prüfung siehst du die Karte neben deinen Antworten.",
  roundSteppingOnto:
    "Ab Runde 4 beginnt ein Duell, wenn du ein besetztes Feld betrittst. Fordere dein Gegenüber heraus!",
  mayDuelSpell: "Ins Duell darfst du mit einem bestandenen Zauber. Lumos kostet nur ein Jahr.",
  wordsComeFirst: "Zuerst die Worte, ganz ohne Uhr.",
  wordsComeFirstAnswer: "Psst: Lumos ist ein Zauber, der den Stab leuchten lässt.",
  signalDrawLine:
    "Zieh beim Signal einen Strich nach oben. Deine Antwort muss bestehen; erst zählt Genauigkeit, dann Tempo.",
  threePointsKeep:
    "Drei Punkte! Deine übrigen Schritte behältst du. Dieser Weg bringt sechs Jahre.",
  wandSquarePractical: "Auf einem Zauberstab wartet die Praxisprüfung. Geh dorthin.",
  twoSpellsTier:
    "Mit zwei Zaubern jeder Stufe ist diese Runde die letzte. Dir fehlt nur Confringo. Lerne ihn gut.",
  inkFades: "Hier verblasst die Tinte.",
  inkFadesAnswer:
    "Psst: Confringo ist ein Fluch, der Dinge sprengt. Die Geste ist ein doppeltes Z.",
} satisfies Partly<typeof english>;
