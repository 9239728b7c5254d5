import type { Advice, Scene } from "#client/tabletop/game-client.ts";
import { language, translated } from "#client/ui/language.ts";
import { listOf } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { at } from "#shared/engine/list.ts";
import { attackSituation } from "#shared/games/raid/attacks.ts";
import { teamOf } from "#shared/games/raid/content/teams.ts";
import { maxDamage } from "#shared/games/raid/effects/card.ts";
import type { Move, MoveOf } from "#shared/games/raid/move.ts";
import { activeSpot, cardAt, partnerSpot, pokemonAt } from "#shared/games/raid/pairs.ts";
import type { Raid, Spot, View } from "#shared/games/raid/shapes.ts";
import { powerOf } from "#shared/games/raid/teams.ts";
import { words as pickingWords } from "../picking/words.ts";
import { selectorOf } from "../selectors.ts";
import { actionText } from "./effects.ts";
import { cardIn, cardName, named, spotName } from "./names.ts";
import { whyAttack, whyRetreat } from "./reasons.ts";

const words = translated(
  {
    pick: (names: string) => `Take the ready-made team of ${names}.`,
    power: (damage: number) => `It does up to ${damage}, and the Boss’s level follows the team.`,
    aim: (who: string) => `Give the cheer to ${who}.`,
    mostHurt: (damage: number) => `No Pokémon has more to heal: ${damage}.`,
    hitsHard: (damage: number) => `Its attack of ${damage} will count twice.`,
    willAttack: "Its pair attacks this turn.",
    retreat: (name: string) => `Retreat, to bring in ${name}.`,
    use: (name: string) => `Use ${name}.`,
    chosen: (name: string) => `Use ${name}, with its option.`,
    free: "It is free: you still attack afterwards.",
    plain: {
      insist: ["Fight anyway.", "The cheers help even a weak team."],
      cheer: ["Draw a cheer.", "A knocked-out Pokémon helps the others, then comes back unhurt."],
      pass: ["Pass.", "Your Active Pokémon has no attack that it may use this turn."],
      draw: ["Draw a Boss card.", "The Boss’s turn goes on until a card, or its limit, stops it."],
      endTurn: ["Go on to the players’ turn.", "The Boss has played all its cards."],
    },
  },
  {
    pick: (names) => fr`Prenez l'équipe toute prête de ${names}.`,
    power: (damage) => fr`Elle inflige jusqu'à ${damage}, et le niveau du Boss suit l'équipe.`,
    aim: (who) => fr`Donnez l'Encouragement à ${who}.`,
    mostHurt: (damage) => fr`Aucun Pokémon n'a plus à soigner : ${damage}.`,
    hitsHard: (damage) => `Son attaque de ${damage} comptera double.`,
    willAttack: "Son duo attaque ce tour-ci.",
    retreat: (name) => `Battez en retraite, pour faire entrer ${name}.`,
    use: (name) => `Utilisez ${name}.`,
    chosen: (name) => `Utilisez ${name}, avec son option.`,
    free: "C'est gratuit : vous attaquez quand même ensuite.",
    plain: {
      insist: ["Combattez quand même.", "Les Encouragements aident même une équipe faible."],
      cheer: [
        "Piochez un Encouragement.",
        "Un Pokémon K.O. aide les autres, puis revient indemne.",
      ],
      pass: ["Passez.", "Votre Pokémon Actif n'a aucune attaque permise ce tour-ci."],
      draw: [
        "Piochez une carte du Boss.",
        "Le tour du Boss dure jusqu'à ce qu'une carte, ou sa limite, l'arrête.",
      ],
      endTurn: ["Passez au tour des joueurs.", "Le Boss a joué toutes ses cartes."],
    },
  },
);

function pickWords({ options }: View, { cards }: MoveOf<"pick">): string[] {
  const say = words.value;
  const team = teamOf(cards);
  const byText = team && !options.ignoreText;
  return [
    say.pick(listOf([...new Set(cards.map(cardName))])),
    byText ? pickingWords.value.teams[team] : say.power(powerOf(cards)),
  ];
}

function whyAimed(view: View, spot: Spot): string {
  const say = words.value;
  const heals = view.phase.name === "aim" && view.phase.cheer === "healOne";
  if (heals) return say.mostHurt(pokemonAt(view, spot).damage);
  if (view.mode === "light") return say.willAttack;
  return say.hitsHard(maxDamage(cardAt(view, spot)));
}

/** The move, then its reason. There is no hint for what real cards did: only their players know. */
function wordsFor(view: View, move: Move): string[] | null {
  const say = words.value;
  const active = activeSpot(view, view.phase.name === "attack" ? view.phase.pair : 0);
  const use = "chosen" in move && move.chosen ? say.chosen : say.use;
  switch (move.type) {
    case "pick":
      return pickWords(view, move);
    case "aim":
      return [say.aim(spotName(view, move)), whyAimed(view, move)];
    case "retreat":
      return [say.retreat(cardName(cardIn(view, partnerSpot(active)))), whyRetreat(view, active)];
    case "attack": {
      const action = at(cardAt(view, active).attacks, move.attack);
      const situation = attackSituation(view, active, move.attack, move.chosen ?? false);
      return [use(named(action.name)), whyAttack(view, active, { action, situation })];
    }
    case "ability": {
      const action = at(cardAt(view, { ...active, slot: move.slot }).abilities, move.ability);
      return [use(named(action.name)), `${say.free} ${actionText(action, language.value)}`];
    }
    case "hit":
    case "coin":
    case "knockOut":
      return null;
    default:
      return say.plain[move.type];
  }
}

export function advise(move: Move, { view }: Scene<Raid>): Advice | null {
  const said = wordsFor(view, move);
  return said && { what: at(said, 0), why: at(said, 1), point: [selectorOf(move)] };
}
