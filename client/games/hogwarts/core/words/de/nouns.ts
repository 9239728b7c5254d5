import type { Partly } from "#client/ui/area.ts";
import type english from "../en/nouns.ts";

export default {
  nouns: {
    spell: "Zauber",
    potion: "Trank",
    book: "Buch",
    action: "Aktion",
    event: "Ereignis",
    duel: "Duell",
    object: "Gegenstand",
    mission: "Mission",
    quidditch: "Quidditch",
    life: "Leben",
    resistance: "Widerstand",
    dice: "Angriffswürfel",
    floo: "Flohpulver",
    portkey: "Portschlüssel",
    points: "Punkte",
  },
  refusals: {
    no_way: "Eine Wand ist im Weg.",
    turning_back: "Du darfst unterwegs nicht umkehren.",
    too_far: "So weit reicht dein Wurf nicht.",
    must_stop: "Jemand auf dem Weg hält dich auf.",
    cannot_stop: "Früher anhalten darfst du nur an einem Ort mit Namen.",
    not_in_a_fight: "Diese Karte spielst du vor dem Würfeln, nicht im Kampf.",
    one_defence: "Deine eine Abwehrkarte ist gespielt: Greif jetzt an.",
    card_limit: "In diesem Kampf darfst du keine solche Karte mehr spielen.",
    not_a_defence: "Nur ein Schild oder eine Heilkarte kann einen Angriff abwehren.",
  },
} satisfies Partly<typeof english>;
