import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import { LAP } from "#shared/games/hogwarts/quidditch/match.ts";
import type english from "../en/status.ts";

const actions = (number: number): string => count(number, "Aktion", "Aktionen");

export default {
  position: {
    balls: (quaffle, bludgers) => `Quaffel: ${quaffle}. Klatscher: ${bludgers}.`,
    team: (name, goals, players) => `${name}, ${count(goals, "Tor", "Tore")}: ${players}.`,
    seeker: (name, flown) => `${name}: ${flown} von ${LAP} Feldern.`,
  },
  refusals: {
    match_over: "Das Spiel ist aus.",
    not_now: "Das geht jetzt nicht.",
    bad_line_up:
      "Der Hüter beginnt auf einem Ring, die Treiber auf der Linie davor und die Jäger in den nächsten zwei Reihen, je einer pro Feld.",
    not_your_piece: "Diese Figur kann das nicht für dich tun.",
    out_of_reach: "Dieses Feld ist außer Reichweite.",
    no_quaffle: "Du hast den Quaffel nicht.",
    not_on_shooting_line: "Bring den Quaffel zuerst zur gegnerischen Wurflinie.",
    nothing_to_steal: "Nur ein Jäger jagt den Quaffel ab, und nur einem Jäger.",
    no_such_card: "Diese Karte hast du nicht.",
  },
  status: {
    theirs: (name) => `${name} ist dran.`,
    placing: (name) => `${name} stellt ein Team auf.`,
    lineUp: "Stell dein Team auf, dann „Bereit“.",
    fetch: (left) => `${actions(left)}: Tippe auf eine Figur.`,
    carry: (left) => `${actions(left)}: Flieg zur Wurflinie.`,
    shoot: (left) => `${actions(left)}: Du kannst werfen.`,
    restart: (left) => `${actions(left)}: Passe zu einem Jäger.`,
    spent: "Keine Aktion mehr: Dein Zug endet.",
    bludger: "Schlag den Klatscher: Tippe auf einen Pfeil.",
    race: "Würfle für deinen Sucher.",
    card: "Spiele eine Karte oder beende den Zug.",
  },
} satisfies Partly<typeof english>;
