import type { Partly } from "#client/ui/area.ts";
import { count } from "#client/ui/phrasing.ts";
import type english from "../en/story.ts";
import { accusative } from "./cases.ts";

export default {
  story: {
    chose: (name, hero) => `${name} wählt ${accusative(hero)}.`,
    round: (round, hero) => `In Runde ${round} beginnt ${hero}.`,
    rested: (hero) => `${hero} rastet.`,
    fumbled: (hero, face) => `${hero} würfelt eine ${face} und muss blind werfen!`,
    thrown: (hero) => `${hero} wirft mit geschlossenen Augen.`,
    overshot: (hero) => `Vom Turm gefallen! Alles kommt zurück. ${hero} wirft noch mal.`,
    strike: {
      toppled: (pillar) => `Der Würfel wirft ${pillar} um!`,
      woke: (pillar) => `Der Würfel trifft ${pillar}!`,
      held: (pillar) => `Der Stein hält und schützt ${pillar}.`,
      knocked: (pillar) => `Der Würfel trifft ${pillar}, und ihr Stein fällt!`,
    },
    placed: (hero, face, on) => `${hero} legt eine ${face} auf ${on}.`,
    teleported: (hero, face, on) => `${hero} springt mit einer ${face} auf ${on}.`,
    doubled: (discipline) => `${discipline}, verdoppelt`,
    strayed: (hero, face) => `${hero} landet mit einer ${face} auf keinem Feld.`,
    lostFooting: (hero) => `${hero} kann diese Disziplin nicht und ist aus dem Spiel.`,
    spell: (spell, effect) => `${spell}! ${effect}`,
    dealt: (heroes) => `Tafeln gehen an ${accusative(heroes)}.`,
    possessed: (hero) => `${hero} ist besessen!`,
    spared: "Niemand ist besessen.",
    exposed: (hero) => `${hero} müsste fallen und steht noch: besessen!`,
    wave: (foes) => `Eine Welle mit ${count(foes, "Geist", "Geistern")}.`,
    held: "Der Schütze hält den Schuss.",
    shielded: (hero) => `Der Tank schützt ${accusative(hero)}.`,
    attacked: (attack, foes, damage) =>
      `Angriff ${attack} gegen ${foes}: ${damage || "kein"} Schaden.`,
    wounds: (list) => `Leben verloren: ${list}.`,
    absorbed: (walls) => `Mauern fangen ${walls} ab.`,
    knockedOut: (hero) => `${hero} ist bewusstlos!`,
    cracked: (added) => `Der Turm bekommt ${count(added, "Riss", "Risse")}.`,
    crumbled: (pillar) => `Die Risse stürzen ${pillar} um!`,
    recovered: (heroes) => `Ein Leben zurück für ${accusative(heroes)}.`,
    healed: (list) => `Heilung: ${list}.`,
    cured: (hero) => `Die Erlösung wirkt, ${hero} ist frei!`,
    wasted: (hero) => `Die Erlösung verpufft, ${hero} war nicht besessen.`,
    chests: (rocks) => `In den Truhen: ${rocks}.`,
    rocks: {
      red: (rocks) => count(rocks, "roter Stein", "rote Steine"),
      yellow: (rocks) => count(rocks, "gelber Stein", "gelbe Steine"),
      black: () => "der schwarze Stein",
    },
    sealed: (pillar) => `Ein roter Stein versiegelt ${pillar}.`,
    guarded: (pillar) => `Ein gelber Stein sichert ${pillar}.`,
    omen: (spell) => `Der schwarze Stein ruft „${spell}“ für die nächste Runde.`,
    sacrificed: (pillar) => `Das Team opfert ${pillar} und wehrt den Zauber ab.`,
    walled: (list) => `Mauern: ${list}.`,
    stayed: "Der Schütze bleibt mit gespanntem Bogen stehen.",
    unmasked: (hero) => `${hero} war besessen.`,
  },
} satisfies Partly<typeof english>;
