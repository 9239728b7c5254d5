import type { Partly } from "#client/ui/area.ts";
import { count, listOf } from "#client/ui/phrasing.ts";
import { endOf } from "#shared/games/hogwarts/voldemort/routes.ts";
import { squareName } from "../../../core/map/square-words.ts";
import { magicName, wizardName } from "../../../core/names.ts";
import { aside, targetName } from "../../narration/advice.ts";
import { thingName } from "../../narration/story.ts";
import type english from "../en/hints.ts";

export default {
  labels: {
    choose: ({ role }) => `Spiele ${wizardName(role)}`,
    roll: () => "Würfeln",
    walk: (move) =>
      `${wizardName(move.pawn)} bewegen: ${squareName(endOf(move))}${aside([...move.take, move.foe ?? []].flat().map(targetName))}`,
    strike: () => "Horkrux angreifen",
    floo: () => "Zum Medaillon reisen",
    draw: ({ deck }) => (deck === "spell" ? "Zauber ziehen" : "Trank ziehen"),
    give: ({ to, gift }) => `An ${wizardName(to)} geben${aside([thingName(gift)])}`,
    cast: ({ card, target }) =>
      `${magicName(card)} spielen${aside(target ? [targetName(target)] : [])}`,
    attack: () => "Mit Würfeln angreifen",
    pass: () => "Fertig",
    post: ({ towers }) => `Diese Türme besetzen: ${listOf(towers.map(squareName))}`,
    hide: ({ square }) => `Hier ablegen: ${squareName(square)}`,
  },
  advice: {
    fetch: (by, weapon) => `${by === "floo" ? "Flohpulver" : "Portschlüssel"}: ${weapon}`,
    unanswered: "Keine Karte spielen",
  },
  // Each follows "Weg", and brings its own preposition.
  aims: {
    ritual: "zu den Plättchen für das Ritual",
    pitch: "zum Quidditch-Feld",
    wand: "zum Stab",
    harry: "zu Harry",
    prey: "zu den Helden",
    weapon: "zu einer Waffe",
    horcrux: "zu einem Horkrux",
    handover: "zu dem Helden, der für das Medaillon gebraucht wird",
    stone: "zum Stein",
    delivery: "zu Harry, der den Stein braucht",
    voldemort: "zu Voldemort",
    stock: "zu Karten und Leben für die Kämpfe",
  },
  reasons: {
    needed: "Die Partie kann erst beginnen, wenn jemand ihn spielt.",
    friend: "Ein Held mehr kann eine Waffe tragen und Harry vor den Todessern schützen.",
    next: (who, aim) => `${who} ist auf dem Weg ${aim}.`,
    lastDie: "Die höhere Zahl gewinnt die Partie.",
    takes: (token, use) => `Das bringt ein Plättchen: ${token}. ${use}`,
    fight: (foe, odds) => `Das beginnt einen Kampf mit ${foe}: etwa ${odds} Siegchance.`,
    nearer: (aim) => `Das ist ein Schritt auf dem Weg ${aim}.`,
    away: (hunter, steps) =>
      `Eine Begegnung mit ${hunter} wäre die Niederlage, und dieses Feld ist ${count(steps, "Schritt", "Schritte")} von ihm entfernt.`,
    leastBad: (aim) => `Dieser Wurf bietet keinen besseren Weg ${aim}.`,
    strike: (odds) => `Jeder Horkrux muss fallen, und jeder Versuch gelingt zu ${odds}.`,
    floo: "Nur Flohpulver führt zum Medaillon, und du hast eine Waffe dafür.",
    weapon: "Einen Horkrux zerstört nur der Zahn oder das Schwert.",
    draw: "Die Karte ist gratis, und Tränke treffen im Kampf am härtesten.",
    stone: "Der Stein zählt nur in Harrys Hand.",
    arm: (who) => `${who} kann dann Horkruxe zerstören.`,
    done: "Sonst hilft deiner Seite hier nichts.",
    post: "Diese freien Türme liegen den wichtigen Helden am nächsten.",
    hide: (seeker, steps) =>
      `Kein Feld ist weiter von ${seeker} entfernt: ${count(steps, "Schritt", "Schritte")}.`,
    search: (card, life) => `${card} nimmt im Kampf ${life} Leben.`,
    summon: "Das holt das Plättchen zu dir und spart den Weg.",
    forget: (who) => `${who} hat dann eine Karte weniger für die Kämpfe.`,
    finishes: (foe) => `Ohne Abwehr ist ${foe} damit besiegt.`,
    sure: (life) => `Das nimmt ${life} Leben, ohne Ausweichen: mehr, als die Würfel versprechen.`,
    dice: (face) => `Jeder Würfel ab ${face} trifft, und keine Karte lohnt sich stattdessen.`,
    onlyDice: (face) => `Du hast keine spielbare Angriffskarte. Jeder Würfel ab ${face} trifft.`,
    shield: "Das stoppt diesen Angriff ganz.",
    ready: "Der nächste Angriff könnte dich besiegen, und das stoppt ihn.",
    heal: (life, total) => `Mit ${life} Leben mehr hast du ${total} gegen den Angriff.`,
    noDefence: "Du hast weder Schild noch Heilkarte zur Abwehr.",
    safe: "Dieser Angriff kann dich nicht besiegen, also behalte deine Karten.",
    wasted: (odds) => `Er besiegt dich zu ${odds}, und keine deiner Karten ändert viel daran.`,
  },
} satisfies Partly<typeof english>;
