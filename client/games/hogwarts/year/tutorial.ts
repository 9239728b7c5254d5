import type { Lesson, Tutorial } from "#client/tabletop/tutorial.ts";
import { seeded } from "#shared/engine/chance.ts";
import { at, remove } from "#shared/engine/list.ts";
import { quietStep } from "#shared/engine/step.ts";
import type { MagicId } from "#shared/games/hogwarts/core/content/magic.ts";
import type { ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import type { SquareId } from "#shared/games/hogwarts/core/map.ts";
import type { Event } from "#shared/games/hogwarts/year/events.ts";
import { deckOf } from "#shared/games/hogwarts/year/hand.ts";
import type { Move } from "#shared/games/hogwarts/year/move.ts";
import { moves } from "#shared/games/hogwarts/year/moves.ts";
import { presets } from "#shared/games/hogwarts/year/options.ts";
import { play } from "#shared/games/hogwarts/year/play.ts";
import { routes } from "#shared/games/hogwarts/year/routes.ts";
import type { CardId, State, Year } from "#shared/games/hogwarts/year/shapes.ts";
import { pupilAt } from "#shared/games/hogwarts/year/teams.ts";
import { teacher } from "../core/lesson.ts";

type Part = Partial<Lesson<Year>>;

const teach = teacher<Year>();

/** Each pile's top cards, the first to be drawn first: Harry's, Draco's, then what Harry finds. */
const STACKED: CardId[] = [
  "protego",
  "swelling",
  "potions-20",
  "rictusempra",
  "dittany",
  "shrinking",
  "charms-5",
  "expelliarmus",
  "pepperup",
  "strengthening",
];

function lay(state: State, object: ObjectId, square: SquareId | null): void {
  const from = Object.values(state.lying).find((objects) => objects.includes(object)) ?? [];
  const to = square === null ? pupilAt(state, 1).objects : (state.lying[square] ?? []);
  remove(from, object);
  from.push(...to.splice(0));
  to.push(object);
}

function arrange(state: State): void {
  for (const card of STACKED.toReversed()) {
    const { pile } = state.decks[deckOf(card)];
    remove(pile, card);
    pile.push(card);
  }
  const step = quietStep<Event>(seeded("tutorial"));
  play(state, 0, { type: "choose", sheet: "harry" }, step);
  play(state, 1, { type: "choose", sheet: "draco" }, step);
  state.round = 14;
  state.missions = [[6], [1]];
  state.teams = [
    { points: 110, done: [2, 4], matches: 0 },
    { points: 290, done: [19, 27], matches: 0 },
  ];
  const dealt = [...state.missions.flat(), ...state.teams.flatMap(({ done }) => done)];
  state.decks.mission.pile = state.decks.mission.pile.filter((number) => !dealt.includes(number));
  Object.assign(pupilAt(state, 1), { square: "lake-tower", floo: 0, setOut: true });
  lay(state, "diary", null);
  lay(state, "fang", "8.7");
  lay(state, "elder-wand", "10.10");
  lay(state, "egg", "15.10");
}

const roll = (...dice: number[]): Part => ({
  move: () => ({ type: "roll" }),
  point: [".do-roll"],
  dice,
});

function walk(to: SquareId, needed?: ObjectId): Part {
  const accepts = (move: Move): boolean =>
    move.type === "walk" && move.path.at(-1) === to && (!needed || move.take.includes(needed));
  return {
    move: (view) =>
      at(
        routes(view).filter(({ move }) => accepts(move)),
        0,
      ).move,
    accepts,
    point: [`.hw-lit[data-square="${to}"]`, ".do-go:not([aria-disabled])"],
  };
}

const dracoWalks = (dice: number[], ...path: SquareId[]): Part => ({
  dice,
  replies: [{ type: "roll" }, { type: "walk", path, take: [], leave: [] }],
});

const fromHand = (id: string): string[] => [
  `.hw-satchel [data-id="${id}"]`,
  ".hw-close-up .button",
];
const cast = (card: MagicId): Part => ({
  move: () => ({ type: "cast", card }),
  point: fromHand(card),
});

export const tutorial: Tutorial<Year> = {
  options: at(presets, 0).options,
  seats: 2,
  seed: "first year",
  arrange,
  lessons: [
    teach(
      "You are Harry, late in the year. It ends when someone has three missions and 321 points, and the most points win.",
      "Vous êtes Harry, en fin d'année. Elle finit quand quelqu'un a trois missions et 321 points. Le meilleur score gagne.",
      { point: [".hw-plaque p"] },
    ),
    teach(
      "Your third secret mission is worth 200: bring the fang and the diary to the Chamber of Secrets.",
      "Votre troisième mission secrète vaut 200 : portez le crochet et le journal à la Chambre des Secrets.",
      { point: [".y-mission"] },
    ),
    teach("A turn starts with two dice.", "Un tour commence par deux dés.", roll(4, 6)),
    teach(
      "Follow the footprints to the lit square. You pick up the fang on the way, and draw a spell there.",
      "Suivez les pas jusqu'à la case allumée. Vous ramassez le crochet en chemin, et piochez un sortilège.",
      walk("9.10", "fang"),
      dracoWalks([1, 1], "17.11", "boathouse"),
    ),
    teach(
      "You hold a Potions book. In its classroom, it passes an exam worth 20 points.",
      "Vous avez un livre de potions. Dans sa salle de cours, il vaut un examen à 20 points.",
      { point: ['.hw-satchel [data-id="potions-20"]'] },
    ),
    teach(
      "Roll for the Potions class.",
      "Lancez les dés, direction le cours de Potions.",
      roll(3, 5),
    ),
    teach(
      "You rolled 8, but you may stop early on any named place. Take the Elder Wand as you pass.",
      "Vous avez fait 8, mais on peut s'arrêter sur tout lieu nommé. Prenez la Baguette de Sureau au passage.",
      walk("potions", "elder-wand"),
      dracoWalks([2, 3], "17.11", "lake-tower", "16.10", "15.10", "south-tower"),
    ),
    teach(
      "Heart squares give life, up to 10 by a house rule. So a great foe takes spells and potions too.",
      "Les cases cœur donnent des PV, jusqu'à 10 par une règle maison. Un grand adversaire demande donc aussi des cartes.",
      { point: ['.hw-satchel [data-id="pepperup"]'] },
    ),
    teach(
      "Some objects lie in faraway places. From any tower, Floo powder takes you there and back.",
      "Certains objets sont dans des lieux lointains. D'une tour, la poudre de cheminette offre l'aller-retour.",
      { point: ['.hw-satchel [data-id="floo"]'] },
    ),
    teach(
      "Your rival has the diary, and is close by. Roll!",
      "Votre rival a le journal, et il est tout près. Lancez !",
      roll(4, 5),
    ),
    teach(
      "A player on your way stops you, and you fight: one die each, until someone loses two rolls.",
      "Un joueur sur votre chemin vous arrête, et c'est le combat : un dé chacun, jusqu'à deux lancers perdus.",
      walk("south-tower"),
      { dice: [4, 3, 1, 3, 5, 4] },
    ),
    teach(
      "The winner takes an object, a token or a card. Take the diary.",
      "Le gagnant prend un objet, un jeton ou une carte. Prenez le journal.",
      { move: () => ({ type: "steal", loot: "diary" }), point: ['.hw-cloth [data-id="diary"]'] },
      dracoWalks([1, 1], "14.11", "herbology"),
    ),
    teach(
      "Your mission has turned green: you have both objects. Roll.",
      "Votre mission est passée au vert : vous avez ses deux objets. Lancez.",
      roll(2, 4),
    ),
    teach(
      "The red pennant marks your mission’s place. Go there.",
      "Le fanion rouge marque le lieu de votre mission. Allez-y.",
      walk("chamber"),
    ),
    teach(
      "The button gives your odds. Start the mission, and face Tom Riddle.",
      "Le bouton donne vos chances. Tentez la mission, et affrontez Tom Jédusor.",
      { move: () => ({ type: "mission", mission: 6 }), point: [".do-mission"] },
    ),
    teach(
      "A special object serves once. The Elder Wand adds an attack die.",
      "Un objet spécial sert une fois. La Baguette de Sureau ajoute un dé d'attaque.",
      { move: () => ({ type: "use", object: "elder-wand" }), point: fromHand("elder-wand") },
    ),
    teach(
      "Attack. His resistance is 5, so each 5 or 6 hits, and Harry’s sixes count twice.",
      "Attaquez. Sa résistance est de 5 : chaque 5 ou 6 touche, et les 6 de Harry comptent double.",
      { move: () => ({ type: "attack" }), point: [".do-attack"], dice: [2, 5, 6, 3, 5] },
    ),
    teach(
      "An attack card replaces your dice. He is immune to spells, so finish him with this potion.",
      "Une carte d'attaque remplace vos dés. Il est insensible aux sortilèges : achevez-le avec cette potion.",
      cast("strengthening"),
    ),
    teach(
      "He strikes after each attack, even as he falls, and you would fall too. Answer with a defence card.",
      "Il frappe après chaque attaque, même en tombant, et vous tomberiez aussi. Répondez par une carte de défense.",
      cast("pepperup"),
    ),
    teach(
      "Put the objects back on the map. By a house rule the round is then finished, so Draco has one last turn.",
      "Replacez les objets sur la carte. Par une règle maison, la manche se termine ensuite : Drago a un dernier tour.",
      {
        move: (view) => at(moves(view), 0),
        accepts: ({ type }) => type === "put",
        until: ({ phase }) => phase.type === "over",
        point: [".do-go:not([aria-disabled])"],
      },
      dracoWalks([1, 1], "14.11", "south-tower"),
    ),
  ],
};
