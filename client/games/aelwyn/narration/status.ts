import type { Ending, Scene } from "#client/tabletop/game-client.ts";
import { translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import { at } from "#shared/engine/list.ts";
import { unsealed, upright } from "#shared/games/aelwyn/chests.ts";
import { healingOffer } from "#shared/games/aelwyn/healing.ts";
import { actor, decider, heroOf, isStanding } from "#shared/games/aelwyn/party.ts";
import { isPuppet } from "#shared/games/aelwyn/possession.ts";
import type { Aelwyn, View } from "#shared/games/aelwyn/shapes.ts";
import { isThrowing } from "../staging.ts";
import { capitalised, names, the } from "./names.ts";

const words = translated(
  {
    yours: {
      choose: "Choose a hero",
      roll: "roll your die, or rest",
      blind: "throw your die blind, or rest",
      place: (face: number) => `pick a hexagon for your ${face}`,
      wave: "Roll the wave of spirits",
      shot: "shoot now, or hold your shot",
      shield: "tap a hero to shield",
      heal: "Share out the healing",
      cure: "Try a cure, or go on",
      red: "Tap a black pillar to seal it",
      yellow: "Tap a white pillar to guard it",
      black: "Endure the spell, or give up a pillar",
      walls: "Share out the walls",
      teleport: "teleport to a hexagon",
      carry: "take another die along",
      stay: "keep your shot, or roll again",
    },
    to: (hero: string, task: string) => `${hero}: ${task}`,
    resolving: "The wave strikes…",
    throwing: (hero: string) => `${hero} throws blind…`,
    choosing: (name: string) => `${name} is choosing a hero.`,
    waving: (name: string) => `${name} rolls the wave.`,
    playing: (name: string, hero: string) => `${name} is playing ${hero}.`,
    puppet: (hero: string) => `The spirits move ${hero}.`,
    why: {
      sealed: "The four black pillars are sealed: the tower is saved.",
      pillars_fell: "The last white pillar has fallen, and the tower with it.",
      heroes_fell: "No hero is left to hold the tower.",
    },
    resigned: "The heroes have left the tower to the spirits.",
    lines: {
      level: "Level",
      rounds: "Rounds",
      sealed: "Black pillars sealed",
      upright: "White pillars standing",
      heroes: "Heroes standing",
      possessed: "Possessed",
    },
  },
  {
    yours: {
      choose: "Choisissez un héros",
      roll: "lancez votre dé, ou reposez-vous",
      blind: "jetez votre dé à l'aveugle, ou reposez-vous",
      place: (face) => `choisissez une case pour votre ${face}`,
      wave: "Lancez la vague d'esprits",
      shot: "tirez, ou gardez votre tir",
      shield: "touchez le héros à protéger",
      heal: "Répartissez les soins",
      cure: "Tentez un désenvoûtement, ou continuez",
      red: "Touchez un pilier noir pour le sceller",
      yellow: "Touchez un pilier blanc pour le protéger",
      black: "Subissez le sort, ou sacrifiez un pilier",
      walls: "Répartissez les murs",
      teleport: "téléportez-vous sur une case",
      carry: "emmenez un autre dé",
      stay: "gardez votre tir, ou relancez",
    },
    to: (hero, task) => fr`${hero} : ${task}`,
    resolving: "La vague déferle…",
    throwing: (hero) => fr`${hero} jette son dé à l'aveugle…`,
    choosing: (name) => `${name} choisit un héros.`,
    waving: (name) => `${name} lance la vague.`,
    playing: (name, hero) => `${name} joue ${hero}.`,
    puppet: (hero) => `Les esprits dirigent ${hero}.`,
    why: {
      sealed: "Les quatre piliers noirs sont scellés : la tour est sauvée.",
      pillars_fell: "Le dernier pilier blanc est tombé, et la tour avec lui.",
      heroes_fell: "Il ne reste aucun héros pour tenir la tour.",
    },
    resigned: "Les héros ont abandonné la tour aux esprits.",
    lines: {
      level: "Niveau",
      rounds: "Tours joués",
      sealed: "Piliers noirs scellés",
      upright: "Piliers blancs debout",
      heroes: "Héros debout",
      possessed: "Possédé",
    },
  },
);

function task(view: View, phase: Exclude<View["phase"], { type: "over" }>): string {
  const { yours, to } = words.value;
  if (phase.type === "rock") return yours[phase.rock];
  if (phase.type === "heal") return healingOffer(view).takers.length > 0 ? yours.heal : yours.cure;
  if (phase.type === "place") return to(names.value.hero[phase.hero], yours.place(phase.face));
  const hero = decider(view);
  if (!hero || phase.type === "wave" || phase.type === "walls") return yours[phase.type];
  const blind = phase.type === "roll" && view.spells.includes("demon");
  return to(names.value.hero[hero], blind ? yours.blind : yours[phase.type]);
}

export function status({ view, you, names: players }: Scene<Aelwyn>): string {
  const seat = actor(view);
  const hero = decider(view);
  const { type } = view.phase;
  if (view.phase.type === "over") return words.value.why[view.phase.ending];
  if (type === "wave" && view.wave !== null) return words.value.resolving;
  if (hero && isThrowing(view)) return words.value.throwing(capitalised(the(hero)));
  if (hero && isPuppet(view, hero) && type !== "wave" && type !== "heal")
    return words.value.puppet(the(hero));
  if (seat === null || seat === you) return `${task(view, view.phase)}.`;
  const name = at(players, seat);
  if (!hero) return words.value.choosing(name);
  return type === "wave" ? words.value.waving(name) : words.value.playing(name, the(hero));
}

export function ending({ view, names: players }: Scene<Aelwyn>): Ending {
  const { why, resigned, lines: labels } = words.value;
  const lines = [
    { label: labels.level, value: names.value.level[view.options.level] },
    { label: labels.rounds, value: String(view.round) },
    { label: labels.sealed, value: `${4 - unsealed(view).length} / 4` },
    { label: labels.upright, value: `${upright(view).length} / 4` },
    {
      label: labels.heroes,
      value: `${view.heroes.filter(isStanding).length} / ${view.heroes.length}`,
    },
  ];
  if (view.possessed) {
    const owner = view.seats > 1 ? ` (${players[heroOf(view, view.possessed).seat]})` : "";
    lines.push({ label: labels.possessed, value: capitalised(the(view.possessed)) + owner });
  }
  return { why: view.phase.type === "over" ? why[view.phase.ending] : resigned, lines };
}
