import type { Scene } from "#client/tabletop/game-client.ts";
import { translated } from "#client/ui/language.ts";
import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { idsOf } from "#shared/games/hogwarts/core/content/name.ts";
import { legal } from "#shared/games/hogwarts/year/moves.ts";
import type { Phase, View, Year } from "#shared/games/hogwarts/year/shapes.ts";
import { pupilAt } from "#shared/games/hogwarts/year/teams.ts";
import { matchStatus } from "../../quidditch/narration/status.ts";
import { sideNames } from "./names.ts";

type Asking = Exclude<Phase["type"], "match" | "forfeit">;

const yours = translated<Record<Asking, string> & { forfeit(left: number): string }>(
  {
    choose: "Choose your pupil.",
    post: "Place a Death Eater on a tower.",
    start: "Your turn: roll the dice.",
    walk: "Tap a lit square to see the way.",
    flee: "Flee five squares: tap a lit one.",
    meet: "Choose whom to fight.",
    pick: "Pick the Death Eater that your rival fights.",
    place: "Your turn is ending.",
    barter: "You are offered a swap.",
    fight: "Attack with your dice, or play a card.",
    spoils: "You won: take your prize.",
    forfeit: (left) => `You lost the duel: discard ${count(left, "card")}.`,
    put: "Put the used object back on the map.",
    over: "The school year is over.",
  },
  {
    choose: "Choisissez votre élève.",
    post: "Placez un Mangemort sur une tour.",
    start: "À vous : lancez les dés.",
    walk: "Touchez une case allumée.",
    flee: "Fuyez de cinq cases : touchez-en une.",
    meet: "Choisissez qui affronter.",
    pick: "Choisissez le Mangemort de votre rival.",
    place: "Votre tour se termine.",
    barter: "On vous propose un troc.",
    fight: "Attaquez aux dés, ou jouez une carte.",
    spoils: "Victoire : prenez votre butin.",
    forfeit: (left) => fr`Duel perdu : défaussez ${count(left, "carte")}.`,
    put: "Replacez l'objet utilisé sur la carte.",
    over: "L'année scolaire est terminée.",
  },
);

/** What a square offers, in the order in which it is worth saying. */
const offers = translated(
  {
    mission: "You may start your mission here.",
    wait: "Wait here for your team, or move on.",
    draw: "Common room: draw a card.",
    challenge: "A Quidditch match is worth 40 points.",
    travel: "Visit a faraway place, or end your turn.",
  },
  {
    mission: "Vous pouvez tenter votre mission ici.",
    wait: "Attendez ici votre équipe, ou repartez.",
    draw: "Salle commune : piochez une carte.",
    challenge: "Un match de Quidditch vaut 40 points.",
    travel: "Visitez un lieu lointain, ou finissez le tour.",
  },
);

const AT_THE_START = ["mission", "wait"] as const;

function prompt(view: View, you: Seat, phase: Asking): string {
  const offered = phase === "place" ? idsOf(offers.en) : phase === "start" ? AT_THE_START : [];
  const type = offered.find((each) => legal(view, you, each).length > 0);
  return type ? offers.value[type] : yours.value[phase];
}

const reports = translated(
  {
    choose: (name: string) => `${name} is choosing a pupil.`,
    clash: "A fight: one die each.",
    cloak: "Fight, or flee under the Cloak.",
    runner: "You play the Death Eater: attack!",
    answer: "Play a defence card, or take the blow.",
    picking: (name: string) => `${name} is picking the Death Eater.`,
    fight: (name: string) => `${name} is fighting.`,
    other: (name: string) => `${name} is playing.`,
  },
  {
    choose: (name) => `${name} choisit son élève.`,
    clash: "Combat : un dé chacun.",
    cloak: "Combattez, ou fuyez sous la Cape.",
    runner: "Vous jouez le Mangemort : attaquez !",
    answer: "Jouez une défense, ou encaissez le coup.",
    picking: (name) => `${name} choisit le Mangemort.`,
    fight: (name) => `${name} combat.`,
    other: (name) => `${name} joue.`,
  },
);

export function status(scene: Scene<Year>): string {
  const { view, you, actors, names } = scene;
  const { phase } = view;
  const actor = actors[0] ?? view.turn;
  if (phase.type === "match") return matchStatus(phase.match, sideNames(scene), actor === you);
  if (phase.type === "fight" && phase.fight.foe.kind === "clash") {
    const mayFlee = actor === you && pupilAt(view, actor).objects.includes("cloak");
    return mayFlee ? reports.value.cloak : reports.value.clash;
  }
  if (phase.type === "over") return yours.value.over;
  if (actor === you) {
    if (phase.type === "fight" && phase.fight.incoming) return reports.value.answer;
    if (phase.type === "fight" && phase.fight.go >= phase.fight.corners.length)
      return reports.value.runner;
    return phase.type === "forfeit"
      ? yours.value.forfeit(phase.left)
      : prompt(view, actor, phase.type);
  }
  if (phase.type === "pick") return reports.value.picking(at(names, actor));
  const doing = phase.type === "choose" || phase.type === "fight" ? phase.type : "other";
  return reports.value[doing](at(names, actor));
}
