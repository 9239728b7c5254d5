import type { Partly } from "#client/ui/area.ts";
import type english from "../en/tutorial.ts";

export default {
  playRedTeam:
    "Du spielst das rote Team mit den Spitzhüten. Wirf zwei Tore und fang dann den Schnatz, um zu gewinnen.",
  beforeMatchMay:
    "Vor dem Spiel darfst du dein Team in deiner Hälfte umstellen. So steht es gut: Tippe auf „Bereit“.",
  twoDiceGive: "Zwei Würfel geben dir die Aktionen für den Zug. Jedes geflogene Feld kostet eine.",
  onlyChasersCarry:
    "Nur Jäger, die vorgebeugt fliegen, tragen den Quaffel. Tippe auf diesen, dann auf den roten Ball.",
  flyPaleLine:
    "Flieg zur hellen Linie vor den Ringen. Um einen Gegner herum kostet es eine Aktion mehr.",
  shootRollDie: "Wirf aufs Tor! Beide würfeln, und der Hüter hält bei gleicher oder höherer Zahl.",
  goalGoalDraws:
    "Tor! Für jedes Tor ziehst du eine Karte. Heb sie für das Rennen um den Schnatz auf.",
  beatersBatKnock:
    "Treiber, die mit dem Schläger, holen Gegner vom Besen. Flieg mit diesem zum schwarzen Klatscher.",
  aimTheirChaser:
    "Ziele auf ihren Jäger. Der Klatscher fliegt einen Würfelwurf weit. Ausweichen klappt nur bei 4, 5 oder 6.",
  outNeedNot: "Raus! Du musst nicht alle Aktionen nutzen: Beende deinen Zug.",
  stealQuaffleTap:
    "Jag ihnen den Quaffel ab: Tippe auf deinen Jäger, auf ihren, dann auf dein Zielfeld.",
  passCostsAction:
    "Ein Pass kostet eine Aktion pro Feld. Tippe auf deinen Jäger an der Wurflinie und passe.",
  shootAgainSecond: "Wirf noch mal. Mit dem zweiten Tor gewinnst du die erste Phase.",
  seekersRaceRound: "Jetzt rasen die Sucher ums Spielfeld, 24 Felder weit. Du würfelst zuerst.",
  afterRollMay: "Nach dem Würfeln darfst du eine Karte spielen. Gib Gas!",
  theyRightBehind: "Der andere Sucher ist dicht hinter dir. Würfle noch mal.",
  someCardsPush: "Manche Karten werfen den anderen Sucher zurück.",
  fiveSquaresGo: "Noch fünf Felder. Fang den Schnatz!",
} satisfies Partly<typeof english>;
