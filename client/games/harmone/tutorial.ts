import type { Lesson, Tutorial } from "#client/tabletop/tutorial.ts";
import { translated } from "#client/ui/language.ts";
import { at } from "#shared/engine/list.ts";
import type { CardId } from "#shared/games/harmone/cards.ts";
import { forward, type Square } from "#shared/games/harmone/field.ts";
import type { Move } from "#shared/games/harmone/move.ts";
import type { Harmone, Side, State } from "#shared/games/harmone/shapes.ts";

const place = (card: CardId, square: Square): Move => ({ type: "place", card, square });
const step = (from: Square, to: Square): Move => ({ type: "move", from, to });
const END: Move = { type: "end" };
const PASS: Move = { type: "pass" };

const CARD = [".harmone-hand .lit", ".harmone-mark, .cast"];
const FIGHTER = [".harmone-token.lit", ".harmone-mark"];
const ACTIONS = [".harmone-strip.near .harmone-pips"];
const BUTTON = [".harmone-strip.near > .button"];

/** Walks the learner's only fighter straight ahead, as far as a square. */
function walkTo(square: Square): Pick<Lesson<Harmone>, "point" | "move" | "until"> {
  return {
    point: FIGHTER,
    move({ field }) {
      const from = field.find(({ seat }) => seat === 0)?.square ?? 0;
      return step(from, from + forward(0));
    },
    until: ({ field }) => field.some((each) => each.seat === 0 && each.square === square),
  };
}

/** `next` are the cards to be drawn, in order. */
function deal(side: Side, victory: CardId, hand: CardId[], next: CardId[]): void {
  const rest = side.list.filter((card) => ![victory, ...hand, ...next].includes(card));
  Object.assign(side, { victories: [victory], hand, deck: [...rest, ...next.toReversed()] });
}

function arrange(state: State): void {
  deal(
    at(state.sides, 0),
    "wisp",
    ["salamander", "backfire", "lava-bat"],
    ["fireball", "fire-archer"],
  );
  deal(at(state.sides, 1), "dolphin", ["penguin", "polar-bear", "nautilus"], []);
  Object.assign(state, { phase: { type: "turn" }, turn: 0, turns: 1 });
}

const lessons: Lesson<Harmone>[] = [
  {
    text: translated(
      "Run a fighter into a red base and it becomes a Victory card. Three win the game, and today you each start with one.",
      "Un combattant mené sur une base rouge devient une carte Victoire. Il en faut trois, et aujourd'hui chacun en a déjà une.",
    ),
    point: [".harmone-strip.near .trophies"],
  },
  {
    text: translated(
      "These gold beads are your three actions for the turn.",
      "Ces perles dorées sont vos trois actions du tour.",
    ),
    point: ACTIONS,
  },
  {
    text: translated(
      "Tap Salamander, then your base. Its gold circle says that it costs 1 action.",
      "Touchez Salamandre, puis votre base. Son rond doré dit qu'elle coûte 1 action.",
    ),
    point: CARD,
    move: () => place("salamander", 0),
  },
  {
    text: translated(
      "It can move at once, for 1 action. From a base it may take the next lane: go to the middle one.",
      "Elle peut avancer aussitôt, pour 1 action. Depuis une base, elle peut prendre le chemin voisin : allez au milieu.",
    ),
    point: FIGHTER,
    move: () => step(0, 4),
  },
  {
    text: translated(
      "Now it keeps to its lane. Move again: your last action ends the turn.",
      "Elle ne change plus de chemin. Avancez encore : votre dernière action finit le tour.",
    ),
    ...walkTo(7),
    replies: [place("penguin", 13), step(13, 10), END],
  },
  {
    text: translated(
      "A penguin bars the way. The sword is its attack, and the heart the damage that it can take.",
      "Un manchot barre la route. L'épée est son attaque, et le cœur les dégâts qu'il peut subir.",
    ),
    point: [".harmone-token.far .harmone-figures"],
  },
  {
    text: translated(
      "Move onto it. Starting a fight gives you a free attack.",
      "Entrez sur sa case. Engager un combat donne une attaque gratuite.",
    ),
    ...walkTo(10),
    replies: [PASS],
  },
  {
    text: translated(
      "It has 1 HP left. Neither can move now, and a fighter attacks each foe only once a turn.",
      "Il lui reste 1 PV. Aucun des deux ne peut plus bouger, et on n'attaque un même ennemi qu'une fois par tour.",
    ),
    point: [".harmone-token.far .hp"],
  },
  {
    text: translated(
      "No card comes for free. Tap your deck to draw one, for 1 action.",
      "Aucune carte n'arrive d'office. Touchez votre deck pour piocher, contre 1 action.",
    ),
    point: [".deck.lit"],
    move: () => ({ type: "draw" }),
  },
  {
    text: translated(
      "A strategy! Throw Fireball at the penguin. Eliminating a foe in your turn also draws you a card.",
      "Une stratégie ! Lancez Boule de feu sur le manchot. Éliminer un ennemi à votre tour fait aussi piocher.",
    ),
    point: CARD,
    move: () => ({ type: "play", card: "fireball", target: 10 }),
    replies: [place("polar-bear", 14), step(14, 11)],
  },
  {
    text: translated(
      "The base ahead is empty. Step onto it for your second Victory card.",
      "La base d'en face est libre. Entrez-y pour votre deuxième carte Victoire.",
    ),
    point: FIGHTER,
    move: () => step(10, 13),
  },
  {
    text: translated(
      "Guard your base against the bear with Fire Archer. Her effect fires as she is placed: aim it at him.",
      "Gardez votre base contre l'ours avec l'Archère ardente. Son effet agit à la pose : visez l'ours.",
    ),
    point: CARD,
    move: () => ({ type: "place", card: "fire-archer", square: 2, target: 11 }),
    replies: [step(11, 8), step(8, 5), step(5, 2)],
  },
  {
    text: translated(
      "The bear attacks! A card with a shield is a reaction, played before the blow: play Backfire.",
      "L'ours attaque ! Une carte à bouclier est une réaction, jouée avant le coup : jouez Retour de flamme.",
    ),
    point: CARD,
    move: () => ({ type: "play", card: "backfire" }),
  },
  {
    text: translated(
      "He fell before he could strike. A reaction is paid from your next turn, so you have only two actions.",
      "Il est tombé avant de frapper. Une réaction se paie sur le tour suivant : vous n'avez que deux actions.",
    ),
    point: ACTIONS,
  },
  {
    text: translated(
      "Run two squares with your archer. In a real game, one tap on the far square does it.",
      "Avancez l'archère de deux cases. Dans une vraie partie, il suffit de toucher la case d'arrivée.",
    ),
    ...walkTo(8),
    replies: [place("nautilus", 14), END],
  },
  {
    text: translated(
      "A guard stands on that base. Run on and fight it: you score once you are alone there.",
      "Un garde occupe cette base. Courez le combattre : vous marquerez une fois seul dessus.",
    ),
    ...walkTo(14),
  },
  {
    text: translated(
      "Its armour held, but damage stays. You may stop early: end your turn.",
      "Son armure a tenu, mais les dégâts restent. Vous pouvez vous arrêter là : finissez votre tour.",
    ),
    point: BUTTON,
    move: () => END,
    replies: [{ type: "attack", square: 14 }, END],
  },
  {
    text: translated(
      "You are asked even with no reaction in hand, so that nobody can tell. Pass.",
      "On vous interroge même sans réaction en main, pour ne rien trahir. Passez.",
    ),
    point: BUTTON,
    move: () => PASS,
  },
  {
    text: translated(
      "Attack for 1 action: tap your archer, then the guard, and win.",
      "Attaquez pour 1 action : touchez l'archère, puis le garde, et gagnez.",
    ),
    point: FIGHTER,
    move: () => ({ type: "attack", square: 14 }),
  },
];

export const tutorial: Tutorial<Harmone> = {
  options: { starters: ["ember", "tide"] },
  seats: 2,
  seed: "harmone",
  arrange,
  lessons,
};
