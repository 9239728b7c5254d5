import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/status.ts";

export default {
  position: {
    bare: "Kein Kämpfer ist auf dem Spielfeld.",
    hand: (cards) => `Auf deiner Hand: ${cards}.`,
    stunned: "betäubt",
    inFight: "im Kampf",
  },
  refusals: {
    unknown_card: "Eine Karte dieses Decks gehört nicht zum Kartensatz.",
    deck_size: "Ein Deck hat genau 30 Karten.",
    duplicate: "Ein Deck enthält keine Karte doppelt.",
    monocolour: "Einfarbige Kämpfer brauchen ein Deck aus einem Clan.",
    unknown_starter: "Dieses Startdeck gibt es nicht.",
    wrong_phase: "Das geht jetzt nicht.",
    empty_deck: "Dein Deck ist leer.",
    not_in_hand: "Diese Karte hast du nicht auf der Hand.",
    wrong_timing: "Diese Karte wird nicht jetzt gespielt.",
    too_costly: "Du hast nicht genug Aktionen.",
    too_many_returns:
      "Zehnmal kamen Karten auf die Hand zurück: In diesem Zug wird keine mehr gespielt.",
    not_your_base: "Ein Kämpfer wird auf einer deiner Basen eingesetzt.",
    base_taken: "Ein Kämpfer braucht eine leere Basis.",
    bad_target: "Diese Karte braucht ein Ziel.",
    no_fighter: "Dort hast du keinen Kämpfer.",
    stunned: "Er ist bis zum Ende deines Zuges betäubt.",
    pinned: "Er kann einen Kampf nicht verlassen.",
    not_ahead: "Ein Kämpfer rückt auf seiner Bahn ein Feld vor.",
    blocked: "Ein Freund steht im Weg.",
    one_on_one: "Gekämpft wird eins gegen eins.",
    no_rival: "Auf seinem Feld steht kein Feind.",
    already_attacked: "Diesen Feind hat er in diesem Zug schon angegriffen.",
  },
  status: {
    pick: "Wähle dein Deck.",
    picking: (names) => `Warten auf ein Deck von ${names}.`,
    youChoose: "Das Los fällt auf dich: Wer beginnt?",
    chooses: (name) => `${name} gewinnt das Los und wählt, wer beginnt.`,
    youAct: (actions) => `Dein Zug: noch ${count(actions, "Aktion", "Aktionen")}.`,
    acts: (name) => `${name} ist dran.`,
    youReact: "Ein Angriff! Reagiere oder passe.",
    reacts: (name) => `${name} darf auf den Angriff reagieren.`,
    over: "Die Partie ist aus.",
  },
} satisfies Partly<typeof english>;
