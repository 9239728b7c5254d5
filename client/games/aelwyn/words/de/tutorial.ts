import type { Partly } from "#client/ui/area.ts";
import type english from "../en/tutorial.ts";

export default {
  heroesWinTogether:
    "Ihr siegt, wenn rote Steine alle vier schwarzen Säulen versiegeln. Diese ist fertig.",
  roundEveryHero:
    "In jeder Runde würfelt jeder Held, vom weißen Klötzchen an. Würfle für den Tank.",
  hexagonSaysWhat:
    "Das Feld sagt, was der Würfel tut. Dieses greift an, und sein ×2 verdoppelt den Tank: Leg die 9 dorthin.",
  rollHealerGo: "Würfle für den Heiler und geh neben den Tank. Hilfe folgt den weißen Pfeilen.",
  rocksChestsEvery:
    "Die Steine liegen in Truhen, und je 10 Punkte öffnen eine. Würfle für den Dieb und nimm seine ×2-Truhe.",
  spiritsComeThem:
    "Jetzt kommen 0 bis 99 Geister. Für je zehn, die dein Angriff übrig lässt, verliert jeder Held 1 Leben.",
  damageComingTank:
    "Es drohen 3 Schaden. Der Tank erleidet nur die Hälfte und schützt einen Helden am Pfeil: Tippe auf den Heiler.",
  damageAlsoCracks:
    "Hausregel: Jeder Schaden macht einen Riss in den Turm. Bei 10 fällt eine weiße Säule. Fallen alle vier, ist es aus.",
  healerPointsItself:
    "Der Heiler hat 8 Punkte für sich und alle, die seine Pfeile erreichen. Nimm den Vorschlag an.",
  redRockSeal: "Ein roter Stein! Versiegle damit die Säule des Dämons.",
  yellowRockGuards:
    "Ein gelber Stein sichert eine weiße Säule gegen verirrte Würfel: Tippe auf diese.",
  roundAlwaysBrings:
    "Runde 2 bringt immer Besessenheit, und sie trifft den Tank! Mit Freunden wäre das ein heimlicher Verrat.",
  bewareDieThrown: "Vorsicht: Bei 1 oder 2 fliegt der Würfel blind über den Turm. Würfle…",
  struckOpenBlack:
    "Er hat eine offene schwarze Säule getroffen und ihren Zauber geweckt: Schaden zählt in dieser Runde doppelt.",
  noHeroTakes:
    "Kein Held nimmt zweimal hintereinander dasselbe Feld. Lass den Dieb Mauern bauen: Truhen öffnet er überall.",
  tankWouldNot:
    "Der Tank wollte nicht kämpfen. Der bunte Balken zeigt, welcher Schaden droht, und es sieht übel aus: Würfle und hoffe.",
  whatLuckHealer:
    "Glück gehabt! Jetzt kann der Heiler mit seiner ganzen Heilung jemanden erlösen. Befreie den Tank.",
  anotherRedRock: "Noch ein roter Stein: Versiegle eine dritte Säule.",
  redRockLeft:
    "Ein roter Stein fehlt noch. Der schwarze würde einen Zauber rufen, außer du opferst eine weiße Säule.",
  thiefWallsWill: "Jede Mauer des Diebs hält 1 Schaden ab: Zurück zu seiner Truhe!",
  pointsOpenTwo:
    "22 Punkte öffnen zwei Truhen. Leg den Würfel des Tanks auf eine andere Truhe, dann sind es 30.",
  heroWhoRests:
    "Wer rastet, erleidet keinen Schaden und bekommt 1 Leben zurück. Lass den Heiler rasten.",
  noAttackTower:
    "Ohne Angriff leidet der Turm, aber drei Truhen können den Sieg bringen. Trotze der letzten Welle!",
} satisfies Partly<typeof english>;
