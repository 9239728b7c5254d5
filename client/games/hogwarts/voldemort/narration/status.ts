import type { Scene } from "#client/tabletop/game-client.ts";
import { translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import { STONE } from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import { moves } from "#shared/games/hogwarts/voldemort/moves.ts";
import type { Return, View } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { activePawn, actorOf } from "#shared/games/hogwarts/voldemort/turn.ts";
import { wizardName } from "../../core/names.ts";
import { fightShown } from "../playback.ts";

/** For each moment: what the player is told, then what the others see that player doing. */
const MOMENTS = translated(
  {
    choose: ["choose your wizard", "is choosing a wizard"],
    roll: ["roll to move", "is about to roll"],
    rollAll: ["roll for all your pawns", "is about to roll"],
    pinned: ["strike the Horcrux again", "strikes the Horcrux again"],
    walk: ["choose a lit square", "is moving"],
    march: ["accept or change each move", "is moving the dark side"],
    place: ["choose what to do here", "is deciding"],
    give: ["give a friend a card, or finish", "is deciding"],
    fight: ["attack, or play a card", "is attacking"],
    answer: ["answer the attack, or take it", "may answer the attack"],
    post: ["post the Death Eaters on towers", "is posting the Death Eaters"],
    stone: ["put the Stone far from Harry", "is placing the Stone"],
    wand: ["put the Wand far from Voldemort", "is placing the Wand"],
    final: ["roll the last die", "rolls the last die"],
  },
  {
    choose: ["choisissez votre personnage", "choisit son personnage"],
    roll: ["lancez pour avancer", "va lancer les dés"],
    rollAll: ["lancez pour tous vos pions", "va lancer les dés"],
    pinned: ["frappez encore l'Horcruxe", "frappe encore l'Horcruxe"],
    walk: ["choisissez une case allumée", "se déplace"],
    march: ["validez ou changez chaque trajet", "déplace le camp des Ténèbres"],
    place: ["choisissez que faire ici", "réfléchit"],
    give: ["donnez une carte, ou terminez", "réfléchit"],
    fight: ["attaquez, ou jouez une carte", "attaque"],
    answer: ["parez l'attaque, ou encaissez", "peut parer l'attaque"],
    post: ["postez les Mangemorts sur des tours", "poste les Mangemorts"],
    stone: ["posez la Pierre loin de Harry", "pose la Pierre"],
    wand: ["posez la Baguette loin de Voldemort", "pose la Baguette"],
    final: ["lancez le dernier dé", "lance le dernier dé"],
  },
);

const words = translated(
  {
    over: "The game is over.",
    fought: "The fight is over.",
    order: (who: string, what: string) => `${who}: ${what}.`,
  },
  {
    over: "La partie est terminée.",
    fought: "Le combat est terminé.",
    order: (who, what) => fr`${who} : ${what}.`,
  },
);

function momentOf(view: View): keyof typeof MOMENTS.en | null {
  const { phase } = view;
  switch (phase.type) {
    case "over":
      return null;
    case "start":
      return phase.pawn === "voldemort" ? "rollAll" : activePawn(view)?.pinned ? "pinned" : "roll";
    case "walk":
      return phase.pawn === "voldemort" ? "march" : "walk";
    case "place":
      return moves(view).every(({ type }) => type === "give" || type === "pass") ? "give" : "place";
    case "fight":
      return phase.fight.incoming ? "answer" : "fight";
    case "hide":
      return phase.hallow === STONE ? "stone" : "wand";
    default:
      return phase.type;
  }
}

export function status({ view, you, names }: Scene<Return>): string {
  if (view.phase.type === "fight" && !fightShown(view, null)) return words.value.fought;
  const moment = momentOf(view);
  const actor = actorOf(view);
  if (moment === null || actor === null) return words.value.over;
  const [order = "", doing] = MOMENTS.value[moment];
  const pawn = activePawn(view);
  const name = names[actor] ?? "";
  if (actor === you) return words.value.order(pawn ? wizardName(pawn.sheet) : name, order);
  return pawn ? `${name} (${wizardName(pawn.sheet)}) ${doing}.` : `${name} ${doing}.`;
}
