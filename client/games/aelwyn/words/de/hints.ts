import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/hints.ts";
import { accusative } from "./cases.ts";

const points = (number: number): string => count(number, "Punkt", "Punkte");
const whitePillars = (number: number): string => count(number, "weiße Säule", "weiße Säulen");

export default {
  advice: {
    choose: (hero) => `Wähle ${accusative(hero)}`,
    roll: "Wirf deinen Würfel",
    rest: "Raste in dieser Runde",
    shoot: "Schieß jetzt",
    hold: "Halte deinen Schuss",
    stay: "Bleib mit deinem Schuss stehen",
    put: (hexagon) => `Lege den Würfel auf ${hexagon}`,
    carry: (hero, hexagon) => `Bring ${accusative(hero)} auf ${hexagon}`,
    share: (shares) => `Verteile: ${shares}`,
    keep: "Gib nichts ab",
  },
  gains: {
    doubled: "Dort zählt der Würfel doppelt.",
    attack: (attack, before, after) =>
      `Der Angriff steigt auf ${attack}, und der erwartete Schaden geht von ${before} auf ${after}.`,
    noAttack: "Unter dem Dämon zählt der Angriff nicht.",
    opens: (total, chests) =>
      `Das macht ${points(total)} auf Truhen und öffnet ${count(chests, "Truhe", "Truhen")}.`,
    short: (total, missing) =>
      `Das macht ${points(total)} auf Truhen, ${missing} zu wenig, um eine zu öffnen.`,
    healing: (total) => `Die Heilung steigt auf ${total}.`,
    walls: (walls) => `Das baut ${count(walls, "Mauer", "Mauern")} gegen die nächsten Wellen.`,
    laterWalls: "Das baut die Mauern wieder auf, die diese Welle einreißt.",
    keeps: (face) => `Die ${face} bleibt für die nächste Runde, ohne Angst vor einem Blindwurf.`,
    outOfRange: "Dort ist der Schütze außer Reichweite.",
    reaches: (heroes) => `Die Pfeile erreichen ${accusative(heroes)}.`,
  },
  reasons: {
    sabotage: "Du übst Verrat, und das schadet dem Team am meisten.",
    fresh: (hero) => `${hero} hat volles Leben, eine Rast brächte nichts.`,
    needed: (hero, life) =>
      `${hero} hat noch ${life} Leben, und wer rastet, bringt der Runde keine Punkte.`,
    rest: (hero, life) =>
      `${hero} hat ${life} Leben. Wer rastet, erleidet keinen Schaden und bekommt 1 zurück.`,
    wave: (attack, safe) =>
      `Alle Helden haben gespielt. Ein Angriff von ${attack} stoppt ${safe} der Wellen ohne Schaden.`,
    shoot: (held, shot) => `Der Schuss senkt den Schaden von ${held} auf ${shot}.`,
    renew: (score) => `Einen Schuss von ${score} aufzuheben lohnt sich nicht.`,
    spare: (score) =>
      `Ein Schuss würde den Schaden nicht senken. Heb ${points(score)} für die nächste Runde auf.`,
    hold: (score, extra) =>
      `Das kostet jetzt ${extra} Schaden mehr und spart ${points(score)} für die nächste Runde.`,
    stay: (score) => `Der Schütze hat ${points(score)} sicher und bleibt außer Reichweite.`,
    reroll: (face) => `Ein neuer Wurf kann besser sein als diese ${face}.`,
    alone: "Die anderen Würfel wirft man besser neu.",
    shield: (hero, lost, life) => `${hero} würde ${lost} von ${life} Leben verlieren.`,
    shieldWalls: (hero) => `${hero} behält dann Leben und Mauern.`,
    unshielded: "Ob du den Schild vergibst, liegt bei dir.",
    revive: (heroes) => `Das holt ${accusative(heroes)} für die nächste Runde zurück.`,
    heal: (life) => `Das gibt ${life} Leben zurück, den Schwächsten zuerst.`,
    unreached: "Der Heiler erreicht keinen verwundeten Helden.",
    walls: "Jede Mauer hält 1 Schaden ab, und die Schwächsten bekommen ihre zuerst.",
    known: (hero) => `${hero} ist besessen und schadet dem Team bis zur Erlösung.`,
    suspect: (name, poor, choices, odds) =>
      `${name} hat zuletzt ${poor} von ${choices} Malen schlecht gewählt: Zu etwa ${odds} ist diese Tafel die blaue.`,
    guess: (life) =>
      `Die Heilung gäbe ${life} Leben zurück, und auch eine falsche Erlösung schließt eine Tafel aus.`,
    seal: (spell, effect) =>
      `Ist sie versiegelt, kann kein Blindwurf sie wecken. ${spell}: ${effect}`,
    guard: "Kein Blindwurf kann sie mehr umwerfen.",
    endure: (pillars) => `Ihr behaltet ${whitePillars(pillars)}.`,
    sturdy: (cracks) => `Jede hält ${cracks} Risse aus.`,
    sacrifice: (spell, pillars) =>
      `Das wehrt „${spell}“ ab, und ihr behaltet ${whitePillars(pillars)}.`,
  },
} satisfies Partly<typeof english>;
