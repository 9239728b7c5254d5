import type { Lesson, Tutorial } from "#client/tabletop/tutorial.ts";
import { translated } from "#client/ui/language.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { healingOffer } from "#shared/games/aelwyn/healing.ts";
import { aelwyn } from "#shared/games/aelwyn/index.ts";
import { heroOf } from "#shared/games/aelwyn/party.ts";
import type { Aelwyn } from "#shared/games/aelwyn/shapes.ts";
import { sensibleShares } from "#shared/games/aelwyn/shares.ts";

type Task = Omit<Lesson<Aelwyn>, "text">;

const MAIN_BUTTON = ".ael-actions > .primary";
const REST_BUTTON = ".ael-actions > .rest";
const pillar = (name: string): string => `[data-pillar="${name}"]`;
const sheet = (hero: string): string => `[data-hero="${hero}"]`;

const lesson = (en: string, fr: string, task: Task): Lesson<Aelwyn> => ({
  text: translated(en, fr),
  ...task,
});

function rollAndPlace(face: number, hex: number): Task {
  return {
    point: [MAIN_BUTTON, `.lit[data-hex="${hex}"]`],
    dice: [face],
    move: ({ phase }) => (phase.type === "roll" ? { type: "roll" } : { type: "place", hex }),
    until: ({ phase }) => phase.type !== "place",
  };
}

/** `rocks` are places in the bag, from 1: red first, then yellow, then black. */
function wave(foes: number, ...rocks: number[]): Task {
  const dice = [Math.floor(foes / 10) + 1, (foes % 10) + 1, ...rocks];
  return { point: [MAIN_BUTTON], dice, move: () => ({ type: "wave" }) };
}

export const tutorial: Tutorial<Aelwyn> = {
  options: optionsOf(aelwyn),
  seats: 1,
  // The blind throw of this seed strikes the Berserk pillar, and stops on no hexagon.
  seed: "tower 204",
  arrange(state) {
    state.waiting = ["tank", "healer", "thief"];
    state.heroes = state.waiting.map((id) => heroOf(state, id));
    heroOf(state, "tank").life = 5;
    heroOf(state, "healer").life = 5;
    state.black.silence = "sealed";
  },
  lessons: [
    lesson(
      "Your heroes win together when a red rock seals each of the four black pillars. This one is done.",
      "Vos héros gagnent ensemble quand un roc rouge scelle chacun des quatre piliers noirs. Celui-ci l'est déjà.",
      { point: [pillar("silence")] },
    ),
    lesson(
      "Each round, every hero rolls a die, starting from the white cube. Roll the Tank's.",
      "À chaque tour, chaque héros lance un dé, en partant du cube blanc. Lancez celui du Tank.",
      { point: [MAIN_BUTTON], dice: [9], move: () => ({ type: "roll" }) },
    ),
    lesson(
      "The hexagon says what the die does. This one attacks, and its ×2 doubles the Tank: put the 9 there.",
      "La case dit à quoi sert le dé. Celle-ci attaque, et son ×2 double le Tank : posez-y le 9.",
      { point: ['[data-hex="4"]'], move: () => ({ type: "place", hex: 4 }) },
    ),
    lesson(
      "Roll for the Healer, and go next to the Tank. Help travels along the white arrows.",
      "Lancez pour le Soigneur, et placez-le près du Tank. L'entraide suit les flèches blanches.",
      rollAndPlace(4, 8),
    ),
    lesson(
      "The rocks are in chests, and every 10 points open one. Roll for the Thief, and take its ×2 chest.",
      "Les rocs sont dans des coffres, à 10 points l'un. Lancez pour le Voleur, et prenez son coffre ×2.",
      rollAndPlace(10, 18),
    ),
    lesson(
      "Now the spirits come: 0 to 99 of them. For every ten that your attack leaves, each hero loses 1 life.",
      "Les esprits arrivent : de 0 à 99. Chaque dizaine que votre attaque laisse coûte 1 vie à chaque héros.",
      wave(52, 1, 3),
    ),
    lesson(
      "3 damage is coming. The Tank takes only half, and shields a hero along an arrow: tap the Healer.",
      "3 dégâts arrivent. Le Tank n'en subit que la moitié, et protège un héros voisin : touchez le Soigneur.",
      { point: [sheet("healer")], move: () => ({ type: "shield", hero: "healer" }) },
    ),
    lesson(
      "Each damage also cracks the tower, by a house rule. At 10 cracks a white pillar falls. Lose all four, and it is over.",
      "Chaque dégât fissure aussi la tour : c'est une règle maison. À 10, un pilier blanc tombe. Sans pilier blanc, c'est perdu.",
      { point: [pillar("nw")] },
    ),
    lesson(
      "The Healer has 8 points for itself and those that its arrows reach. Accept the share-out on offer.",
      "Le Soigneur a 8 points pour lui et ceux que ses flèches atteignent. Acceptez la répartition proposée.",
      {
        point: [MAIN_BUTTON],
        move: (view) => ({ type: "heal", shares: sensibleShares(healingOffer(view)) }),
      },
    ),
    lesson(
      "A red rock! Seal the Demon pillar with it.",
      "Un roc rouge ! Scellez le pilier du Démon.",
      {
        point: [pillar("demon")],
        move: () => ({ type: "seal", pillar: "demon" }),
      },
    ),
    lesson(
      "A yellow rock guards a white pillar against stray dice: tap this one.",
      "Un roc jaune protège un pilier blanc des dés perdus : touchez celui-ci.",
      { point: [pillar("nw")], dice: [3], move: () => ({ type: "guard", pillar: "nw" }) },
    ),
    lesson(
      "Round 2 always brings Possession, and it took the Tank! Among friends, its player would be a secret traitor.",
      "Le tour 2 amène toujours la Possession, et elle a pris le Tank ! À plusieurs, son joueur serait un traître secret.",
      { point: [sheet("tank")] },
    ),
    lesson(
      "Beware: on a 1 or a 2, a die is thrown blind across the tower. Roll…",
      "Attention : sur un 1 ou un 2, le dé est jeté à l'aveugle à travers la tour. Lancez…",
      { point: [MAIN_BUTTON], dice: [1, 3], move: () => ({ type: "roll" }) },
    ),
    lesson(
      "It struck an open black pillar, and woke its spell: damage is doubled this round.",
      "Il a heurté un pilier noir ouvert et réveillé son sort : les dégâts sont doublés pour ce tour.",
      { point: [pillar("berserk")] },
    ),
    lesson(
      "No hero takes the same hexagon twice running. Have the Thief build walls: its die opens chests anywhere.",
      "Jamais deux fois de suite la même case. Faites bâtir des murs au Voleur : son dé ouvre des coffres partout.",
      // The possessed Tank then rolls by itself.
      { ...rollAndPlace(10, 3), dice: [10, 7] },
    ),
    lesson(
      "The Tank would not fight. The coloured bar shows your odds of damage, and they are poor: roll, and hope.",
      "Le Tank a refusé de combattre. La barre colorée montre vos risques de dégâts, et ils sont grands : lancez, et espérez.",
      wave(8, 1),
    ),
    lesson(
      "What luck! Now the Healer can spend all its healing on a cure. Free the Tank.",
      "Quelle chance ! Le Soigneur peut consacrer tous ses soins à un désenvoûtement. Libérez le Tank.",
      {
        point: [".ael-actions > .cure", `.lit${sheet("tank")}`],
        move: () => ({ type: "cure", hero: "tank" }),
      },
    ),
    lesson(
      "Another red rock: seal a third pillar.",
      "Encore un roc rouge : scellez un troisième pilier.",
      {
        point: [pillar("berserk")],
        move: () => ({ type: "seal", pillar: "berserk" }),
      },
    ),
    lesson(
      "One red rock is left to find. The black one would call a spell, unless you gave up a white pillar.",
      "Il reste un roc rouge à trouver. Le noir appellerait un sort, sauf à sacrifier un pilier blanc.",
      { point: [".ael-bag"] },
    ),
    lesson(
      "Each of the Thief's walls will stop 1 damage: back to its chest!",
      "Chacun des murs du Voleur arrêtera 1 dégât : retournez à son coffre !",
      rollAndPlace(11, 18),
    ),
    lesson(
      "22 points open two chests. Add the Tank's die on another chest, to reach 30.",
      "22 points ouvrent deux coffres. Ajoutez le dé du Tank sur un autre coffre, pour arriver à 30.",
      rollAndPlace(8, 16),
    ),
    lesson(
      "A hero who rests takes no damage and regains 1 life. Let the Healer rest.",
      "Un héros au repos ne subit rien et regagne 1 vie. Laissez le Soigneur se reposer.",
      { point: [REST_BUTTON], move: () => ({ type: "rest" }) },
    ),
    lesson(
      "With no attack the tower will suffer, but three chests may win it all. Face the last wave!",
      "Sans attaque, la tour va souffrir, mais trois coffres peuvent tout gagner. Affrontez la dernière vague !",
      wave(64, 2, 1, 1),
    ),
  ],
};
