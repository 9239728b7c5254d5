import type { Partly } from "#client/ui/area.ts";
import type english from "../en/tutorial.ts";

export default {
  harryOnceWithout:
    "Du bist Harry, ausnahmsweise ohne Ron und Hermine. Ein Horkrux ist übrig: der Ring.",
  pettigrewHisFour:
    "Pettigrew hat seine vier Plättchen. Erreicht er das Quidditch-Feld, kehrt Voldemort zurück.",
  tapYourQuest:
    "Tippe auf die Aufgabe deiner Seite, und der Plan zeigt, wohin sie führt. Wirf dann zwei Würfel.",
  takesFangSword:
    "Einen Horkrux zerstört nur der Zahn oder das Schwert. Tippe auf das Feld mit dem Zahn und geh los.",
  ringDumbledoreOffice: "Der Ring liegt ganz nah, in Dumbledores Büro. Würfle noch mal.",
  sevenTooFar: "Sieben ist zu weit, aber an einem Ort mit Namen darfst du immer früher anhalten.",
  strikeDieMust: "Greif an! Du musst höher würfeln als die dunkle Seite.",
  tieNotEnough: "Gleichstand reicht nicht. Du bleibst hier, bis er zerbricht: Greif wieder an.",
  ringGoneBut:
    "Der Ring ist zerstört, aber Voldemort ist mit sechs Todessern zurück. Er braucht den Stab, du den Stein.",
  chooseWhereHis: "Du wählst, wo sein Stab liegt. Leg ihn so weit von ihm weg, wie du kannst.",
  stoneRoll: "Jetzt zum Stein. Würfle.",
  luciusBarsWay: "Lucius steht im Weg. Bei jedem Todesser musst du anhalten und kämpfen.",
  dieMoreHits:
    "Jeder Würfel ab 4 trifft ihn. Dann wirft er pro Treffer einen blauen Ausweichwürfel.",
  threeHitsComing:
    "Drei Treffer drohen! Gegen einen Angriff hilft eine Abwehrkarte: Stopp diesen mit Protego.",
  goDiceCard:
    "Bist du dran, heißt es Würfel oder Karte. Einer Karte weicht niemand aus: Besiege ihn mit Stupor.",
  towerFlooPowder:
    "Von einem Turm führt Flohpulver zu einer fernen Waffe oder zum Medaillon. Probier es: Hol das Schwert.",
  whenTheyMeet:
    "Treffen sie sich, siegt, wer als Einziger sein Plättchen hat. Haben es beide und kein Horkrux ist übrig, wird gewürfelt.",
  heNoWand: "Er hat den Stab noch nicht: Das ist deine Chance. Würfle.",
  goVoldemortPick: "Geh zu Voldemort und heb unterwegs den Stein auf!",
} satisfies Partly<typeof english>;
