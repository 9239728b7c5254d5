import type { Partly } from "#client/ui/area.ts";
import type english from "../en/rules.ts";

export default {
  rules: {
    of: ({ corrected, traitor, cost, cracks, plaques }) => ({
      goal: {
        title: "Versiegelt den Turm",
        text: [
          "Aus einem Portal auf der Turmspitze strömen Geister, und ihr spielt gemeinsam gegen sie. Öffnet Truhen, findet die vier roten Steine und legt einen auf jede schwarze Säule: Dann gewinnt ihr.",
          "Ihr verliert, wenn die vier weißen Säulen fallen oder alle Helden, die nicht besessen sind, 0 Leben haben.",
        ],
      },
      heroes: {
        title: "Die Helden",
        text: [
          "Jeder Held hat 9 Leben und einen zwölfseitigen Würfel. Das Feld mit ×2 in seiner Farbe verdoppelt seinen Würfel. Ein Feld der Disziplin, die er nicht kann, nimmt ihn für die Runde aus dem Spiel.",
          "Spielt ihr je einen Helden, entscheidet für fehlende Helden, wer die Runde beginnt. Fehlt der Magier, springen die Würfel auf Mauer ein.",
          corrected
            ? "Ohne Heiler wird niemand belebt oder erlöst, und jeder Held auf Heilung heilt sich selbst."
            : "Fehlt der Heiler, springen die Würfel auf Heilung ein.",
        ],
      },
      tactics: {
        title: "1. Spiele deinen Würfel",
        text: [
          "Vom weißen Klötzchen an würfelt oder rastet jeder Held. Ab einer 3 legst du den Würfel auf ein freies Feld: Das Feld sagt, was seine Punkte tun. Bei 1 oder 2 wirfst du blind.",
        ],
        points: [
          "Ein Würfel pro Feld. Die Würfel der letzten Runde bleiben liegen, bis sie neu geworfen werden.",
          "Nie zweimal hintereinander dasselbe Feld.",
          "Ein Held, der aus dem Spiel ist, erleidet keinen Schaden und bekommt 1 Leben zurück.",
          corrected
            ? "Alle dürfen rasten, aber die Welle kommt trotzdem."
            : "In jeder Runde muss jemand würfeln.",
          "Tippe auf ein Feld oder nutze den Zeigeknopf, um es den anderen zu zeigen.",
        ],
      },
      throw: {
        title: "Der Blindwurf",
        text: [
          "Der Würfel fliegt wirklich über den Turm, und es zählt die Zahl, mit der er liegen bleibt.",
        ],
        points: [
          "Trifft er eine weiße Säule, wirft er sie um. Trifft er eine schwarze, löst er ihren Zauber aus.",
          "Ein Stein auf der Säule verhindert das, aber ein harter Treffer stößt ihn zurück in den Beutel. Diese schwarze Säule ist dann bis zur nächsten Runde harmlos.",
          "Berührt er am Ende ein freies Feld, kommt er hinein. Sonst ist der Held im Spiel, aber auf keinem Feld.",
          "Fällt er vom Turm, wird alles zurückgestellt und neu geworfen.",
        ],
      },
      attack: {
        title: "2. Trotzt der Welle",
        text: [
          "Zwei zehnseitige Würfel ergeben eine Welle von 0 bis 99 Geistern. Zieht die Würfel auf Kampf und Distanz ab. Die Zehnerstelle des Rests ist der Schaden für jeden Helden im Spiel: 78 ergibt 7. Auf dem Turm steht jeder helle Geist für 1 Schaden.",
        ],
        points: [
          "Der Tank erleidet die Hälfte, abgerundet. Von Kampf aus darf er einen anderen Helden schützen, auf den seine Pfeile zeigen. Dieser erleidet nichts.",
          "Der Schütze erleidet auf Distanz nichts und darf seinen Schuss für die nächste Runde halten.",
          "Jede Mauer fängt 1 Schaden ab und geht zurück an den Magier.",
          "Mit 0 Leben ist ein Held bewusstlos, und sein Würfel zählt nicht mehr.",
        ],
      },
      siege: {
        title: "Die Belagerung (Hausregel)",
        text: [
          `Jeder Schadenspunkt einer Welle macht auch einen Riss in den Turm, selbst wenn alle rasten. Bei ${cracks} Rissen fällt eine weiße Säule, und mit dem Rest wird neu gezählt.`,
          `Eine Truhe kostet ${cost} Punkte statt der 5 aus der Anleitung. Teilt eure Würfel gut zwischen Angriff und Truhen auf.`,
        ],
        points: [
          "Nur der Angriff verhindert Risse. Mauern und Schild tun das nicht, und die Raserei fügt keine hinzu.",
          "Eine Säule mit gelbem Stein fällt nach denen ohne.",
          "Die Streifen auf dem bunten Balken sind die Wellen, die eine Säule umstürzen würden.",
          "Spielt ihr zu mehreren, hält der Turm mehr Risse aus, am meisten zu zweit, weil ein Verrat dann die Hälfte der Helden betrifft.",
        ],
      },
      healing: {
        title: "3. Heilt",
        text: [
          "Zählt den blauen Würfel, wo er auch liegt, zu den Würfeln auf Heilung. Hat das Feld des Heilers Pfeile, verteilt er die Punkte auf sich und die Helden, auf die sie zeigen. Sonst heilt sich jeder Held auf Heilung mit seinem eigenen Würfel.",
          "Nur der Heiler belebt einen Helden, und das von jedem Feld aus. Hat er selbst 0 Leben, bekommt er in der nächsten Runde 1 zurück.",
        ],
      },
      chests: {
        title: "4. Öffnet Truhen",
        text: [
          `Zählt den gelben Würfel, wo er auch liegt, zu den Würfeln auf Truhe. Je ${cost} Punkte öffnen eine Truhe, der Rest verfällt. Pro Truhe zieht der Dieb einen der Steine, die auf keiner Säule liegen.`,
        ],
        points: [
          "Ein roter Stein versiegelt eine schwarze Säule.",
          "Ein gelber Stein sichert eine weiße Säule gegen Würfe.",
          "Der schwarze Stein legt einen Zauber auf die nächste Runde, außer der Dieb opfert eine weiße Säule. Bei 4 offenen schwarzen Säulen ist es Stille, bei 3 Raserei, bei 2 der Dämon, bei 1 Besessenheit. Dann kommt er zurück in den Beutel.",
        ],
      },
      walls: {
        title: "5. Baut Mauern",
        text: [
          "Jeder Punkt auf Mauer baut eine Mauer, und es gibt insgesamt neun. Der Magier verteilt sie entlang seiner Pfeile, wie der Heiler. Hat er keine Pfeile, behält sie, wer sie gebaut hat. Eine Mauer steht, bis sie Schaden abfängt.",
        ],
      },
      next: {
        title: "6. Die nächste Runde",
        text: [
          "Das weiße Klötzchen wandert zum nächsten Helden. Bevor jemand würfelt, behalten manche Würfel ihre Zahl:",
        ],
        points: [
          "Ein Würfel auf Teleport springt auf ein beliebiges freies Feld.",
          "Hat der Mönch dort mindestens 10 Punkte, versetzt er noch einen weiteren Würfel.",
          corrected
            ? "Hat der Schütze seinen Schuss gehalten, darf er bleiben und dann schießen oder wieder halten."
            : "Hat der Schütze seinen Schuss gehalten, darf er bleiben und muss dann schießen.",
        ],
      },
      spells: { title: "Die dunklen Zauber", text: ["Ein Zauber wirkt bis zum Ende der Runde."] },
      traitor: {
        title: "Der Verrat",
        text:
          traitor === "never"
            ? [
                "Hausregel: An diesem Tisch trifft die Besessenheit niemanden, und es gibt keinen Verrat.",
              ]
            : [
                traitor === "likely"
                  ? `Hausregel: Runde 2 beginnt immer mit Besessenheit, und verteilt wird aus ${plaques} statt 12 Tafeln. Eine davon ist blau.`
                  : `Die Besessenheit verteilt aus ${plaques} Tafeln, von denen eine blau ist.`,
                "Wer die blaue Tafel bekommt, übt heimlich Verrat und gewinnt allein, wenn das Team vor der Erlösung verliert. Ein besessener Held fällt nie unter 1 Leben, was ihn verraten kann. Besessen ist immer nur ein Held, und nie einer, der allein ist.",
                "Ist sein Würfel im Spiel, darf der Heiler die ganze Heilung der Runde ausgeben, um einen Helden zu erlösen, ob zu Recht oder nicht. Achte darauf, wer gute Würfel verschwendet: Die Bots achten auch darauf.",
                "Spielst du allein, übernimmt das Spiel den besessenen Helden, und zwar offen. Erlösen musst du ihn trotzdem selbst.",
              ],
      },
      levels: {
        title: "Stufen",
        text: [
          "Die Anleitung zeigt ihren Spielplan nicht: Diese Pläne stammen von uns, ebenso die Disziplinen, die die Helden nicht können, außer der des Tanks.",
        ],
      },
    }),
  },
} satisfies Partly<typeof english>;
