import type { Partly } from "#client/ui/area.ts";
import type english from "../en/tutorial.ts";

export default {
  harryLateYear:
    "Du bist Harry. Das Jahr endet bei drei Missionen und 321 Punkten. Wer vorn liegt, siegt.",
  thirdSecretMission:
    "Deine dritte geheime Mission ist 200 wert: Bring den Zahn und das Tagebuch in die Kammer des Schreckens.",
  tapYourMission:
    "Tippe auf die Mission, sieh nach, was fehlt, und zeig es auf dem Plan. Dann würfle.",
  starredSquareServes:
    "Ein Sternfeld hilft einer Mission. Geh zu diesem: Du hebst unterwegs den Zahn auf und ziehst einen Zauber.",
  holdPotionsBook:
    "Du hast ein Buch über Zaubertränke. Im Klassenzimmer bestehst du damit eine Prüfung für 20 Punkte.",
  rollPotionsClass: "Würfle, und ab in die Zaubertrankstunde!",
  rolledButMay:
    "Du hast eine 8, darfst aber an jedem Ort mit Namen früher anhalten. Nimm unterwegs den Elderstab mit.",
  heartSquaresGive:
    "Herzfelder geben Leben, laut Hausregel bis 10. Für große Gegner brauchst du also auch Zauber und Tränke.",
  someObjectsLie:
    "Manche Gegenstände liegen an fernen Orten. Von jedem Turm bringt dich Flohpulver hin und zurück.",
  rivalDiaryClose: "Dein Rivale hat das Tagebuch und ist ganz nah. Würfle!",
  playerWayStops:
    "Wer auf deinem Weg steht, hält dich auf, und ihr kämpft: je ein Würfel, bis jemand zwei Würfe verliert.",
  winnerTakesObject:
    "Wer gewinnt, nimmt einen Gegenstand, ein Plättchen oder eine Karte. Nimm das Tagebuch.",
  missionTurnedGreen: "Deine Mission ist grün: Du hast beide Gegenstände. Würfle.",
  redPennantMarks: "Der rote Wimpel zeigt den Ort deiner Mission. Geh dorthin.",
  buttonGivesOdds: "Der Knopf zeigt deine Chance. Starte die Mission und stell dich Tom Riddle.",
  specialObjectServes:
    "Ein besonderer Gegenstand wirkt einmal. Der Elderstab gibt einen Angriffswürfel mehr.",
  attackHisResistance:
    "Greif an. Sein Widerstand ist 5, also trifft jede 5 oder 6, und Harrys Sechsen zählen doppelt.",
  attackCardReplaces:
    "Eine Angriffskarte ersetzt deine Würfel. Gegen Zauber ist er immun, also besiege ihn mit diesem Trank.",
  heStrikesAfter:
    "Er schlägt nach jedem Angriff zurück, selbst im Fallen, und du würdest mit ihm fallen. Spiele eine Abwehrkarte.",
  putObjectsBack:
    "Leg die Gegenstände zurück auf den Plan. Laut Hausregel wird die Runde zu Ende gespielt: Draco hat noch einen Zug.",
} satisfies Partly<typeof english>;
