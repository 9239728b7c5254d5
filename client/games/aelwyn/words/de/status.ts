import type { Partly } from "#client/ui/area.ts";
import type english from "../en/status.ts";
import { accusative } from "./cases.ts";

export default {
  refusals: {
    wrong_phase: "Das geht an dieser Stelle der Runde nicht.",
    hero_taken: "Dieser Held ist schon vergeben.",
    someone_must_roll: "In jeder Runde muss jemand würfeln, und das hat noch niemand getan.",
    no_hexagon: "Dort ist kein Feld.",
    hexagon_taken: "Auf diesem Feld liegt schon ein Würfel.",
    same_hexagon: "Ein Held darf nicht zweimal hintereinander auf dasselbe Feld.",
    out_of_reach: "Zu diesem Helden führt kein Pfeil.",
    too_many_points: "So viele Punkte gibt es nicht zu verteilen.",
    beyond_full_life: "Ein Held hat höchstens 9 Leben.",
    no_plaque: "Dieser Held hat keine Tafel und kann nicht besessen sein.",
    already_sealed: "Ein roter Stein versiegelt diese Säule schon.",
    already_guarded: "Ein gelber Stein sichert diese Säule schon.",
    pillar_fallen: "Diese Säule ist schon gefallen.",
    cannot_carry:
      "Der Mönch nimmt nur einen Würfel mit, der in dieser Runde noch nicht bewegt wurde.",
  },
  status: {
    yours: {
      choose: "Wähle einen Helden",
      roll: "Würfle oder raste",
      blind: "Wirf blind oder raste",
      place: (face) => `Wähle ein Feld für die ${face}`,
      wave: "Würfle die Geisterwelle",
      shot: "Schieß oder halte den Schuss",
      shield: "Wähle, wen du schützt",
      heal: "Verteile die Heilung",
      cure: "Erlöse jemanden oder mach weiter",
      red: "Tippe zum Versiegeln auf eine schwarze Säule",
      yellow: "Tippe zum Sichern auf eine weiße Säule",
      black: "Ertrage den Zauber oder opfere eine Säule",
      walls: "Verteile die Mauern",
      teleport: "Spring auf ein Feld",
      carry: "Nimm einen Würfel mit",
      stay: "Behalte den Schuss oder würfle neu",
    },
    to: (hero, task) => `${hero}: ${task}`,
    resolving: "Die Welle schlägt zu…",
    throwing: (hero) => `${hero} wirft blind…`,
    choosing: (name) => `${name} wählt einen Helden.`,
    waving: (name) => `${name} würfelt die Welle.`,
    playing: (name, hero) => `${name} spielt ${accusative(hero)}.`,
    puppet: (hero) => `Die Geister lenken ${accusative(hero)}.`,
    why: {
      sealed: "Die vier schwarzen Säulen sind versiegelt: Der Turm ist gerettet.",
      pillars_fell: "Die letzte weiße Säule ist gefallen, und der Turm mit ihr.",
      heroes_fell: "Kein Held ist übrig, um den Turm zu halten.",
    },
    resigned: "Die Helden haben den Turm den Geistern überlassen.",
    lines: {
      level: "Stufe",
      rounds: "Runden",
      sealed: "Versiegelte schwarze Säulen",
      upright: "Stehende weiße Säulen",
      heroes: "Helden auf den Beinen",
      possessed: "Besessen",
    },
  },
} satisfies Partly<typeof english>;
