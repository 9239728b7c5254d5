import type { Partly } from "#client/ui/area.ts";
import type english from "../en/story.ts";

export default {
  story: {
    unknown: (pair) => `Ein Pokémon ${pair.owner}`,
    picked: (pair, cards) => `${pair.subject} wählt ${cards}.`,
    warned: (total) => `Das Team kommt nur auf ${total}: Das wird schwer.`,
    began: (boss, level) => `${boss} erscheint, auf Level ${level}!`,
    round: (round) => `Runde ${round}: Das Team ist dran.`,
    announced: (boss, ploy, text) => `Manöver von ${boss}: ${ploy}. ${text}`,
    unleashed: (boss, ploy) => `${boss}: ${ploy}!`,
    staggered: (boss) => `${boss} taumelt: Das Ausholen ist gestoppt!`,
    switched: (who) => `${who} kommt in die Aktive Position.`,
    uses: (who, what) => `${who} setzt „${what}“ ein.`,
    attacks: (pair) => `${pair.subject} greift an.`,
    totalled: (pairs) => `${pairs} greifen an, mit einer Summe.`,
    passed: (pair) => `${pair.subject} kann nicht angreifen.`,
    flipped: (sides) => `Münzwurf: ${sides}.`,
    failed: "Die Attacke hat keine Wirkung.",
    bossDamaged: (boss, amount, left) =>
      `${boss} erleidet ${amount} Schaden und hat noch ${left}\u00a0KP.`,
    damaged: (who, amount) => `${who} erleidet ${amount} Schaden.`,
    healed: (who, amount) => `${who} wird um ${amount} geheilt.`,
    marked: (who, mark) => `${who}: ${mark}.`,
    withstood: {
      dodge: (who) => `${who} weicht aus.`,
      sturdy: (who) => `${who} hält durch.`,
      protection: (who) => `${who} erleidet keinen Schaden.`,
    },
    knockedOut: (who, down) => `${who} ist kampfunfähig. Das macht ${down} von 4.`,
    cheered: (who, cry, text) => `${who} jubelt: „${cry}“ ${text}`,
    doubled: (pair) => `${pair.subject} macht gleich doppelten Schaden.`,
    revived: (who) => `${who} ist unverletzt zurück.`,
    bossTurn: (boss) => `${boss} ist dran.`,
    bossAttacked: (boss, attack, pair, damage) =>
      `${boss} setzt „${attack}“ (${damage}) gegen ${pair.object} ein.`,
    replaced: (pair) =>
      `Eine Karte zielt auf das kampfunfähige Pokémon ${pair.owner}: Sie wird ersetzt.`,
    reshuffled: {
      boss: "Das Deck des Bosses wird neu gemischt.",
      cheer: "Die Jubelkarten werden neu gemischt.",
    },
    corrected: "Die Spielleitung ändert eine Zahl.",
  },
} satisfies Partly<typeof english>;
