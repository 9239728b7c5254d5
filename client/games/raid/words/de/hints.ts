import type { Partly } from "#client/ui/area.ts";
import type english from "../en/hints.ts";

export default {
  advice: {
    pick: (names) => `Nimm das fertige Team aus ${names}.`,
    power: (damage) =>
      `Es macht bis zu ${damage}, und das Level des Bosses richtet sich nach dem Team.`,
    aim: (who) => `Gib den Jubel an ${who}.`,
    mostHurt: (damage) => `Kein Pokémon hat mehr zu heilen: ${damage}.`,
    hitsHard: (damage) => `Seine Attacke mit ${damage} zählt dann doppelt.`,
    willAttack: "Sein Paar greift in diesem Zug an.",
    retreat: (name) => `Rückzug: Wechsle ${name} ein.`,
    use: (name) => `Setze „${name}“ ein.`,
    chosen: (name) => `Setze „${name}“ ein, mit Zusatz.`,
    free: "Das ist gratis: Du greifst danach trotzdem an.",
    plain: {
      insist: ["Kämpfe trotzdem.", "Jubel hilft auch einem schwachen Team."],
      cheer: [
        "Zieh eine Jubelkarte.",
        "Ein kampfunfähiges Pokémon hilft den anderen und kommt dann unverletzt zurück.",
      ],
      pass: ["Passe.", "Dein Aktives Pokémon darf in diesem Zug keine Attacke einsetzen."],
      draw: [
        "Zieh eine Bosskarte.",
        "Der Boss macht weiter, bis eine Karte oder sein Limit ihn stoppt.",
      ],
      endTurn: ["Geh zum Zug des Teams über.", "Der Boss hat alle seine Karten gespielt."],
    },
  },
  reasons: {
    finishes: (left) => `Das besiegt den Boss: Er hat nur noch ${left}\u00a0KP.`,
    breaks: (needed) => `Das macht die ${needed}, die sein Ausholen noch stoppen.`,
    towardBreak: (damage, needed) =>
      `Gegen das Ausholen fehlen noch ${needed}, und das macht ${damage}.`,
    survives: (name, left, other) =>
      `${name} übersteht das Manöver mit ${left}\u00a0KP. Mit „${other}“ droht ein K.o.`,
    underSpikes: (other, cost) =>
      `Das weckt die Stacheln nicht: „${other}“ könnte ${cost}\u00a0KP kosten.`,
    capped: (cap) => `Der Kokon lässt nur ${cap} durch, egal wie stark die Attacke ist.`,
    biggest: (name, damage) => `Keine Attacke von ${name} macht jetzt mehr: ${damage}.`,
    bears: (name, left) => `${name} hält das Manöver aus: Es bleiben ${left}\u00a0KP.`,
    worthMore: (damage) => `Das macht ${damage}, und der Effekt ist mehr wert als der Rest.`,
    harmless: (damage, other) => `Das macht ${damage}, ohne den Nachteil von „${other}“.`,
    escapes: (name) => `Das Manöver des Bosses würde ${name} dort kampfunfähig machen.`,
    sinks: (name, cost) => `Greift ${name} von dort aus an, kostet der Treibsand ${cost}\u00a0KP.`,
    outshines: (name, other) =>
      `${name} hat mehr KP übrig als ${other} und würde hier von der Finsternis getroffen.`,
    takesBlow: (name, left, other, less) =>
      `Das Manöver des Bosses trifft gleich hier: ${name} hat ${left}\u00a0KP, ${other} nur ${less}.`,
    shelters: (name, left) =>
      `${name} hat ${left}\u00a0KP: Eine Bosskarte könnte zum K.o. führen, und Karten treffen nie die Bank.`,
    opens: (name, attack) => `${name} kann dann „${attack}“ einsetzen.`,
  },
} satisfies Partly<typeof english>;
