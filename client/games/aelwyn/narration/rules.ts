import { translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import { chestCost, cracksPerPillar } from "#shared/games/aelwyn/level.ts";
import type { Options } from "#shared/games/aelwyn/options.ts";
import { pileOf } from "#shared/games/aelwyn/possession.ts";
import type { PublicState } from "#shared/games/aelwyn/shapes.ts";

interface Chapter {
  title: string;
  text: string[];
  points?: string[];
}

export type ChapterName =
  | "goal"
  | "heroes"
  | "tactics"
  | "throw"
  | "attack"
  | "siege"
  | "healing"
  | "chests"
  | "walls"
  | "next"
  | "spells"
  | "traitor"
  | "levels";

/** What the words depend on. */
interface Table extends Options {
  cost: number;
  cracks: number | null;
  plaques: number;
}

type Chapters = Record<ChapterName, Chapter>;

const chapters = translated<{ of(table: Table): Chapters }>(
  {
    of: ({ corrected, traitor, cost, cracks, plaques }) => ({
      goal: {
        title: "Seal the tower",
        text: [
          "Spirits pour out of a portal at the top of the tower, and you play together against them. Open chests to find the four red rocks, and put one on each black pillar: you win.",
          "You lose if the four white pillars fall, or if every hero who is not possessed is at 0 life.",
        ],
      },
      heroes: {
        title: "The heroes",
        text: [
          "Each hero has 9 life and a twelve-sided die. The hexagon marked ×2 in its colour doubles its die. A hexagon of the discipline that it cannot use puts it out of play for the round.",
          "With one hero each, the first player makes an absent hero's choices, and the dice on Wall stand in for an absent Mage.",
          corrected
            ? "Without a Healer, nobody is revived or cured, and each hero on Heal heals itself."
            : "The dice on Heal stand in for an absent Healer.",
        ],
      },
      tactics: {
        title: "1. Play your die",
        text: [
          "Starting from the white cube, each hero rolls or rests. On 3 or more, put the die on a free hexagon: the hexagon says what its points do. On 1 or 2, you throw blind.",
        ],
        points: [
          "One die a hexagon. Last round's dice keep theirs until they are rolled again.",
          "Never the same hexagon twice running.",
          "A hero out of play takes no damage and regains 1 life.",
          corrected
            ? "Anyone may rest, but the wave comes all the same."
            : "Someone must roll each round.",
          "Tap a hexagon, or use the pointing button, to show it to the others.",
        ],
      },
      throw: {
        title: "The blind throw",
        text: ["The die is really thrown across the tower, and counts the face that it lands on."],
        points: [
          "It topples a white pillar that it strikes, and casts the spell of a black one.",
          "A rock on the pillar prevents this, but a hard blow knocks it off and back into the bag. That black pillar is then harmless until the next round.",
          "If it touches a free hexagon when it stops, it goes inside. Otherwise the hero is in play, on no hexagon.",
          "If it leaves the tower, everything is put back and it is thrown again.",
        ],
      },
      attack: {
        title: "2. Face the wave",
        text: [
          "Two ten-sided dice give a wave of 0 to 99 spirits. Take away the dice on Fight and Distance. The tens digit of what is left is the damage to each hero in play: 78 gives 7. On the tower, each bright spirit is 1 damage.",
        ],
        points: [
          "The Tank takes half, rounded down. From Fight, it may shield one other hero that its arrows point at, who takes none.",
          "The Archer on Distance takes none, and may hold its shot for the next round.",
          "Each wall absorbs 1 damage, and goes back to the Mage.",
          "At 0 life a hero is knocked out, and its die no longer counts.",
        ],
      },
      siege: {
        title: "The siege (house rule)",
        text: [
          `Each point of a wave's damage also cracks the tower, even if every hero rests. At ${cracks} cracks a white pillar falls, and the count starts again with what is left over.`,
          `A chest costs ${cost} points, where the rulebook asks for 5. Share your dice well between the attack and the chests.`,
        ],
        points: [
          "Only the attack prevents cracks. Walls and the shield do not, and Berserk adds none.",
          "A pillar with a yellow rock falls after those without.",
          "The stripes on the coloured bar are the waves that would bring a pillar down.",
          "With several players the tower takes more cracks, and most with two, where a traitor plays half of the heroes.",
        ],
      },
      healing: {
        title: "3. Heal",
        text: [
          "Add the blue die, wherever it lies, to the dice on Heal. If the Healer's hexagon has arrows, it shares the points between itself and the heroes that they point at. If not, each hero on Heal heals itself with its own die.",
          "Only the Healer revives a hero, and it can from any hexagon. At 0 itself, it regains 1 life in the next round.",
        ],
      },
      chests: {
        title: "4. Open chests",
        text: [
          `Add the yellow die, wherever it lies, to the dice on Chest. Every ${cost} points open a chest, and the rest is lost. For each chest, the Thief draws a rock from those that are on no pillar.`,
        ],
        points: [
          "A red rock seals a black pillar.",
          "A yellow rock guards a white pillar against throws.",
          "The black rock casts a spell on the next round, unless the Thief gives up a white pillar. With 4 black pillars open it is Silence; with 3, Berserk; with 2, the Demon; with 1, Possession. Then it goes back.",
        ],
      },
      walls: {
        title: "5. Build walls",
        text: [
          "Each point on Wall builds a wall, and there are nine in all. The Mage shares them along its arrows, as the Healer does. If it has none, the builders keep theirs. A wall stays until it absorbs damage.",
        ],
      },
      next: {
        title: "6. The next round",
        text: [
          "The white cube moves on to the next hero. Before anyone rolls, some dice keep their face:",
        ],
        points: [
          "A die on Teleport moves to any free hexagon.",
          "The Monk, if it scores 10 or more there, also moves one other die.",
          corrected
            ? "An Archer who held its shot may stay, and then fire or hold it again."
            : "An Archer who held its shot may stay, and must then fire.",
        ],
      },
      spells: { title: "The dark spells", text: ["A spell lasts to the end of the round."] },
      traitor: {
        title: "The traitor",
        text:
          traitor === "never"
            ? ["House rule: at this table Possession takes nobody, and there is no traitor."]
            : [
                traitor === "likely"
                  ? `House rule: round 2 always opens under Possession, and the plaques are dealt from ${plaques} instead of 12. One of them is blue.`
                  : `Possession deals from ${plaques} plaques, of which one is blue.`,
                "Whoever is dealt the blue plaque turns traitor in secret, and wins alone if the team loses before the cure. A possessed hero never falls below 1 life, which may give it away. Only one hero is possessed at a time, and never a lone one.",
                "With its die in play, the Healer may spend all the round's healing to cure one hero, rightly or wrongly. Watch who wastes good dice: the bots do.",
                "If you play alone, the game takes the possessed hero over, in the open. The cure is still yours to make.",
              ],
      },
      levels: {
        title: "Levels",
        text: [
          "The rulebook does not print its board: these boards are ours, and so are the disciplines that the heroes cannot use, but for the Tank's.",
        ],
      },
    }),
  },
  {
    of: ({ corrected, traitor, cost, cracks, plaques }) => ({
      goal: {
        title: "Scellez la tour",
        text: [
          "Des esprits jaillissent d'un portail au sommet de la tour, et vous jouez ensemble contre eux. Ouvrez des coffres pour trouver les quatre rocs rouges, posez-en un sur chaque pilier noir : c'est gagné.",
          "Vous perdez si les quatre piliers blancs tombent, ou si tous les héros non possédés sont à 0 point de vie.",
        ],
      },
      heroes: {
        title: "Les héros",
        text: [
          "Chaque héros a 9 points de vie et un dé à douze faces. La case marquée ×2 à sa couleur double son dé. Une case de la discipline qu'il ignore le met hors jeu pour le tour.",
          "Avec un héros chacun, le premier joueur décide pour les absents, et les dés sur Mur remplacent un Mage absent.",
          corrected
            ? "Sans Soigneur, personne n'est réanimé ni désenvoûté, et chaque héros sur Soin se soigne lui-même."
            : "Les dés sur Soin remplacent un Soigneur absent.",
        ],
      },
      tactics: {
        title: "1. Jouez votre dé",
        text: [
          "En partant du cube blanc, chaque héros lance son dé ou se repose. Sur 3 ou plus, posez le dé sur une case libre : elle dit à quoi servent ses points. Sur 1 ou 2, vous le jetez à l'aveugle.",
        ],
        points: [
          "Un seul dé par case. Les dés du tour précédent gardent la leur jusqu'à ce qu'on les relance.",
          "Jamais deux fois de suite la même case.",
          "Un héros hors jeu ne subit rien et regagne 1 point de vie.",
          corrected
            ? "Chacun peut se reposer, mais la vague arrive quand même."
            : "Il faut au moins un lancer par tour.",
          "Touchez une case, ou utilisez le bouton en forme de main, pour la montrer aux autres.",
        ],
      },
      throw: {
        title: "Le jet à l'aveugle",
        text: [
          "Le dé est vraiment jeté à travers la tour, et compte la face sur laquelle il s'arrête.",
        ],
        points: [
          "Il renverse un pilier blanc qu'il heurte, et déclenche le sort d'un pilier noir.",
          "Un roc posé sur le pilier l'en empêche, mais un choc violent le renvoie dans la pioche. Ce pilier noir reste alors inoffensif jusqu'au tour suivant.",
          "S'il touche une case libre en s'arrêtant, il y entre. Sinon le héros est en jeu, hors des cases.",
          "S'il tombe de la tour, tout est remis en place et on le jette à nouveau.",
        ],
      },
      attack: {
        title: "2. Affrontez la vague",
        text: [
          "Deux dés à dix faces donnent une vague de 0 à 99 esprits. Retirez-en les dés sur Combat et Distance. Le chiffre des dizaines de ce qui reste donne les dégâts de chaque héros en jeu : 78 donne 7. Sur la tour, chaque esprit lumineux vaut 1 dégât.",
        ],
        points: [
          "Le Tank en subit la moitié, arrondie en dessous. Depuis Combat, il peut protéger un autre héros visé par ses flèches, qui ne subit rien.",
          "L'Archer sur Distance ne subit rien, et peut garder son tir pour le tour suivant.",
          "Chaque mur absorbe 1 dégât, puis retourne au Mage.",
          "À 0 point de vie, un héros est KO et son dé ne compte plus.",
        ],
      },
      siege: {
        title: "Le siège (règle maison)",
        text: [
          fr`Chaque dégât d'une vague fissure aussi la tour, même si tous les héros se reposent. À ${String(cracks)} fissures, un pilier blanc tombe, et le compte repart avec le reste.`,
          fr`Un coffre coûte ${cost} points, contre 5 dans la règle d'origine. Partagez bien vos dés entre l'attaque et les coffres.`,
        ],
        points: [
          "Seule l'attaque évite les fissures. Les murs et le bouclier n'y font rien, et le Berserk n'en ajoute pas.",
          "Un pilier coiffé d'un roc jaune tombe après les autres.",
          "Sur la barre colorée, les rayures montrent les vagues qui feraient tomber un pilier.",
          "À plusieurs, la tour supporte plus de fissures, surtout à deux, où un traître joue la moitié des héros.",
        ],
      },
      healing: {
        title: "3. Soignez",
        text: [
          "Ajoutez le dé bleu, où qu'il soit, aux dés sur Soin. Si la case du Soigneur a des flèches, il répartit les points entre lui et les héros qu'elles visent. Sinon, chaque héros sur Soin se soigne avec son propre dé.",
          "Seul le Soigneur réanime un héros, et il le peut depuis toute case. Lui-même à 0, il regagne 1 point de vie au tour suivant.",
        ],
      },
      chests: {
        title: "4. Ouvrez les coffres",
        text: [
          fr`Ajoutez le dé jaune, où qu'il soit, aux dés sur Coffre. Chaque tranche de ${cost} points ouvre un coffre, et le reste est perdu. Pour chaque coffre, le Voleur pioche un roc parmi ceux qui ne sont sur aucun pilier.`,
        ],
        points: [
          "Un roc rouge scelle un pilier noir.",
          "Un roc jaune protège un pilier blanc des jets de dé.",
          "Le roc noir jette un sort sur le tour suivant, sauf si le Voleur sacrifie un pilier blanc. Avec 4 piliers noirs ouverts, c'est le Silence ; avec 3, le Berserk ; avec 2, le Démon ; avec 1, la Possession. Puis il retourne dans la pioche.",
        ],
      },
      walls: {
        title: "5. Élevez des murs",
        text: [
          "Chaque point sur Mur élève un mur, et il y en a neuf en tout. Le Mage les répartit en suivant ses flèches, comme le Soigneur. S'il n'en a pas, les bâtisseurs gardent les leurs. Un mur reste jusqu'à ce qu'il absorbe un dégât.",
        ],
      },
      next: {
        title: "6. Le tour suivant",
        text: [
          "Le cube blanc passe au héros suivant. Avant tout lancer, certains dés gardent leur face :",
        ],
        points: [
          "Un dé sur Téléportation rejoint la case libre de son choix.",
          "Le Moine, s'il y marque 10 ou plus, déplace aussi un autre dé.",
          corrected
            ? "Un Archer qui a gardé son tir peut rester en place, puis tirer ou le garder encore."
            : "Un Archer qui a gardé son tir peut rester en place, et devra alors tirer.",
        ],
      },
      spells: { title: "Les sorts sombres", text: ["Un sort dure jusqu'à la fin du tour."] },
      traitor: {
        title: "Le traître",
        text:
          traitor === "never"
            ? [
                "Règle maison : à cette table, la Possession ne prend personne, et il n'y a pas de traître.",
              ]
            : [
                traitor === "likely"
                  ? fr`Règle maison : le tour 2 s'ouvre toujours sous la Possession, et les plaques sont tirées parmi ${plaques} au lieu de 12. L'une d'elles est bleue.`
                  : fr`La Possession distribue des plaques tirées parmi ${plaques}, dont une bleue.`,
                "Qui reçoit la plaque bleue devient traître en secret, et gagne seul si l'équipe perd avant le désenvoûtement. Un héros possédé ne descend jamais sous 1 point de vie, ce qui peut le trahir. Un seul héros est possédé à la fois, et jamais un héros seul.",
                "Si son dé est en jeu, le Soigneur peut consacrer tous les soins du tour à désenvoûter un héros, à tort ou à raison. Regardez qui gaspille ses bons dés : les robots y veillent aussi.",
                "En solitaire, le jeu prend ouvertement le contrôle du héros possédé. Le désenvoûtement reste entre vos mains.",
              ],
      },
      levels: {
        title: "Niveaux",
        text: [
          "La règle d'origine ne montre pas son plateau : ceux-ci sont les nôtres, comme les disciplines que les héros ignorent, sauf celle du Tank.",
        ],
      },
    }),
  },
);

export function chaptersFor(tower: PublicState): Chapters {
  return chapters.value.of({
    ...tower.options,
    cost: chestCost(tower),
    cracks: cracksPerPillar(tower),
    plaques: pileOf(tower).plaques,
  });
}
