import type { Lesson, Tutorial } from "#client/tabletop/tutorial.ts";
import { seeded } from "#shared/engine/chance.ts";
import { at, remove } from "#shared/engine/list.ts";
import { quietStep } from "#shared/engine/step.ts";
import type { SquareId } from "#shared/games/hogwarts/core/map.ts";
import type { PawnId } from "#shared/games/hogwarts/voldemort/content/roles.ts";
import { RITUAL } from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import { addCard, retire } from "#shared/games/hogwarts/voldemort/hands.ts";
import type { Move } from "#shared/games/hogwarts/voldemort/move.ts";
import { presets } from "#shared/games/hogwarts/voldemort/options.ts";
import { pawnOf } from "#shared/games/hogwarts/voldemort/pawns.ts";
import { ordersOf } from "#shared/games/hogwarts/voldemort/phase.ts";
import { play } from "#shared/games/hogwarts/voldemort/play.ts";
import { endOf, routes } from "#shared/games/hogwarts/voldemort/routes.ts";
import type { Return, State } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { teacher } from "../core/lesson.ts";

type Part = Partial<Lesson<Return>>;

const lesson = teacher<Return>();
const ROLL: Move = { type: "roll" };
const PASS: Move = { type: "pass" };
const GO = ".do-go:not([aria-disabled])";

const look = (selector: string): Part => ({ point: [selector] });
const press = (type: "roll" | "strike" | "attack", ...dice: number[]): Part => ({
  point: [`.do-${type}`],
  move: () => ({ type }),
  dice,
});

/** The walk to a square that picks up the most. */
const goTo = (square: SquareId): Part => ({
  point: [`.hw-lit[data-square="${square}"]`, GO],
  move(view) {
    const ways = routes(view, at(ordersOf(view), 0)).filter((way) => endOf(way) === square);
    return at(
      ways.sort((one, other) => other.take.length - one.take.length),
      0,
    );
  },
});

const stroll = (pawn: PawnId, ...path: SquareId[]): Move[] => [
  ROLL,
  { type: "walk", pawn, path, take: [], foe: null },
];

/** Late in a game: one Horcrux is left, and Pettigrew is three squares from the pitch. */
function arrange(state: State): void {
  play(state, { type: "choose", role: "harry" }, quietStep(seeded("tutorial")));
  const harry = pawnOf(state, "harry");
  Object.assign(pawnOf(state, "pettigrew"), { square: "21.7", tokens: [...RITUAL] });
  harry.square = "east-tower";
  for (const friend of ["ron", "hermione"] as const) retire(state, pawnOf(state, friend));
  for (const card of ["stupefy", "protego"] as const) {
    remove(state.decks.spell.pile, card);
    addCard(state, harry, card);
  }
  state.lying = { fang: "18.4", sword: "cave" };
  state.horcruxes = ["ring"];
  state.phase = { type: "start", pawn: "harry" };
}

const TOWERS = [
  "head-tower",
  "owlery",
  "hufflepuff-tower",
  "west-tower",
  "clock-tower",
  "gryffindor-tower",
];

const lessons = [
  lesson(
    "You are Harry, for once without Ron and Hermione. One Horcrux is left: the ring.",
    "Vous êtes Harry, pour une fois sans Ron ni Hermione. Il reste un Horcruxe : la bague.",
    look(".v-quests .heroes"),
  ),
  lesson(
    "Pettigrew has his four tokens. When he reaches the Quidditch pitch, Voldemort returns.",
    "Pettigrow a ses quatre jetons. Dès qu'il atteint le terrain de Quidditch, Voldemort revient.",
    look(".v-quests .dark"),
  ),
  lesson("Roll two dice to move.", "Lancez deux dés pour avancer.", press("roll", 1, 1)),
  lesson(
    "It takes the fang or the sword to destroy a Horcrux. Tap the fang’s square, and go.",
    "Il faut le crochet ou l'épée pour détruire un Horcruxe. Touchez la case du crochet, et allez-y.",
    goTo("18.4"),
    { dice: [1], replies: stroll("pettigrew", "22.7") },
  ),
  lesson(
    "The ring is in Dumbledore’s office, close by. Roll again.",
    "La bague est tout près, dans le bureau de Dumbledore. Relancez.",
    press("roll", 3, 4),
  ),
  lesson(
    "Seven is too far, but you may always stop early on a named place.",
    "Sept, c'est trop, mais on peut toujours s'arrêter avant sur un lieu nommé.",
    goTo("office"),
  ),
  lesson(
    "Strike! Your die must be higher than the dark side’s.",
    "Frappez ! Votre dé doit dépasser celui des Ténèbres.",
    press("strike", 3, 3, 1),
    { replies: stroll("pettigrew", "23.7") },
  ),
  lesson(
    "A tie is not enough. You stay here until it breaks: strike again.",
    "L'égalité ne suffit pas. Vous restez ici jusqu'à ce qu'il cède : frappez encore.",
    press("strike", 5, 2, 1),
    {
      replies: [
        ...stroll("pettigrew", "pitch"),
        { type: "post", towers: TOWERS },
        { type: "hide", square: "20.5" },
      ],
    },
  ),
  lesson(
    "The ring is gone, but Voldemort is back with six Death Eaters. He needs the Wand, and you the Stone.",
    "La bague est détruite, mais Voldemort revient avec six Mangemorts. Il lui faut la Baguette, et à vous la Pierre.",
    look(".v-quests .dark"),
  ),
  lesson(
    "You choose where his Wand lies. Put it as far from him as you can.",
    "C'est vous qui placez sa Baguette. Posez-la le plus loin possible de lui.",
    { point: [GO], move: () => ({ type: "hide", square: "borgin" }) },
  ),
  lesson("Now for the Stone. Roll.", "En route vers la Pierre. Lancez.", press("roll", 2, 3)),
  lesson(
    "Lucius bars the way. You must stop and fight any Death Eater that you meet.",
    "Lucius barre le passage. Face à un Mangemort, il faut s'arrêter et se battre.",
    goTo("head-tower"),
  ),
  lesson(
    "Each die of 4 or more hits him. He then rolls a blue dodge die for each hit.",
    "Chaque dé de 4 ou plus le touche. Il lance ensuite un dé bleu d'esquive par touche.",
    press("attack", 2, 4, 5, 3, 2, 4, 4, 5, 6),
    { replies: [PASS, { type: "attack" }] },
  ),
  lesson(
    "Three hits are coming! A defence card can answer an attack: cancel this one with Protego.",
    "Trois touches arrivent ! Une carte de défense peut répondre à une attaque : annulez-la avec Protego.",
    {
      point: ['[data-held="harry protego"] button', ".do-play"],
      move: () => ({ type: "cast", pawn: "harry", card: "protego", target: null }),
    },
  ),
  lesson(
    "On your go, it is the dice or one card. A card cannot be dodged: finish him with Stupefy.",
    "À votre tour, c'est les dés ou une carte. Une carte ne s'esquive pas : achevez-le avec Stupéfix.",
    {
      point: ['[data-held="harry stupefy"] button', ".do-play"],
      move: () => ({ type: "cast", pawn: "harry", card: "stupefy", target: null }),
      replies: [PASS],
    },
  ),
  lesson(
    "From a tower, Floo powder reaches a faraway weapon, or the locket. Try it: fetch the sword.",
    "Depuis une tour, la poudre de cheminette mène à une arme lointaine, ou au médaillon. Allez chercher l'épée.",
    {
      point: [".do-fetch-sword"],
      move: () => ({ type: "fetch", token: "sword" }),
      dice: [1, 1, 1, 1, 1, 1, 1],
      replies: stroll("voldemort", "23.7", "22.7"),
    },
  ),
  lesson(
    "When they meet, whoever alone has his token wins. If both do, and no Horcrux is left, one die decides.",
    "À leur rencontre, le seul à avoir son jeton gagne. Si les deux l'ont, sans Horcruxe, un dé décide.",
    look(".hw-plaque"),
  ),
  lesson(
    "He has no Wand yet: this is your chance. Roll.",
    "Il n'a pas encore la Baguette : c'est votre chance. Lancez.",
    press("roll", 4, 5),
  ),
  lesson(
    "Go to Voldemort, and pick up the Stone on the way!",
    "Foncez sur Voldemort, en ramassant la Pierre au passage !",
    goTo("22.7"),
  ),
];

export const tutorial: Tutorial<Return> = {
  options: at(presets, 0).options,
  seats: 2,
  seed: "voldemort",
  arrange,
  lessons,
};
