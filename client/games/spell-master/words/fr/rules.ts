import { when } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { HONOURS_FEE } from "#shared/games/spell-master/honours.ts";
import type { Options } from "#shared/games/spell-master/options.ts";
import type english from "../en/rules.ts";

type RulesText = ReturnType<typeof english.chapters>;

const chapters = ({ corrected, finishRound, truce }: Options): RulesText => ({
  goal: {
    title: "Le but",
    text: [
      "Apprenez des sorts par cœur et restituez-les aux examinateurs pour gagner des points de maîtrise.",
      fr`La partie s'arrête dès qu'un joueur a validé deux sorts de chaque rang, ou après le tour 9. Le meilleur total l'emporte.`,
      ...when(
        finishRound,
        fr`Règle maison : le tour de ce sixième sort va jusqu'au bout, pour que chacun ait joué autant de fois. Les majeurs passent ensuite les cartes qu'ils ont rendues.`,
      ),
    ],
  },
  card: {
    title: "Une carte sort",
    text: [
      fr`Une carte porte quatre éléments à retenir : formule, type, définition et geste. Les étoiles donnent son rang, le sablier son prix en années de révision.`,
      fr`Un geste se fait d'un trait, du point vert à la flèche. La taille et la vitesse ne comptent pas, le sens si. Au clavier, tracez avec les flèches (deux ensemble pour une diagonale) ou le pavé numérique.`,
    ],
  },
  walk: {
    title: "Votre tour",
    text: [
      fr`Faites jusqu'à sept pas le long des pointillés, sans repasser par une case.`,
      fr`Toucher une case y mène par le plus court ; avancez en plusieurs fois pour gagner davantage. Le sablier d'un livre ou d'une baguette compte les années de ce chemin. Des rayons signalent où passer une épreuve, ou piocher la carte qui vous manque.`,
    ],
    points: [
      "Une case magie donne 1, 2 ou 3 années de révision.",
      "Une maison donne une carte de la pile de votre choix.",
      fr`Arrêtez-vous sur un livre pour la théorie ou sur une baguette pour la pratique, et payez les années d'une carte. Son rang doit être au calendrier.`,
    ],
  },
  exam: {
    title: "Les épreuves",
    text: [
      fr`En théorie, l'encre reste. En pratique, elle s'efface, et le geste accompagne la formule. Une carte ratée va sous sa pile, et vous en piochez une autre.`,
    ],
    points: [
      fr`Pré-école : la carte reste sous les yeux, et la tracer rapporte 3 points.`,
      fr`1er cycle : un point par élément. Deux suffisent à valider le sort.`,
      fr`Majeur : la carte part à la fin de votre tour, et l'épreuve ouvre le suivant. Avec la formule et le geste, quatre éléments valent 4 points, trois 3, deux 2. Après un échec, un second essai peut rapporter 2 points${corrected ? ", avec la formule, le geste et un troisième élément" : ""}. Sinon vous perdez 4 points si tout est faux, 3 avec un seul élément, 2 dans les autres cas.`,
    ],
  },
  honours: {
    title: "Les mentions (règle maison)",
    text: [
      fr`Trois médailles flottent sur des livres et des baguettes. Sous l'une d'elles, vous pouvez payer ${HONOURS_FEE} années de plus que le prix de votre carte : si vous réussissez, ses points s'ajoutent.`,
      fr`Réussi ou non, la médaille s'envole ensuite ailleurs. Les années se gardent d'un tour à l'autre : ramassez-en en chemin, économisez pour la meilleure médaille, et arrivez avant les autres. Tous, sauf le premier joueur, partent avec une année d'avance.`,
    ],
  },
  truce: {
    title: "Sans duel (règle maison)",
    text: ["Les joueurs qui se croisent partagent la case en paix."],
  },
  jury: {
    title: "Avec un jury",
    text: [
      fr`Le candidat parle et mime, ou écrit et dessine. Les autres voient la carte et votent sur chaque élément ; l'égalité profite au candidat.`,
      fr`Une réponse écrite peut aller en appel devant l'examinateur automatique. Chaque juré qui a refusé une bonne réponse perd alors 2 points. On peut aussi faire appel d'un duel, si les deux duellistes ont écrit.`,
    ],
  },
  duel: {
    title: "Les duels",
    text: [
      fr`À partir du tour 4, arriver sur la case d'un autre joueur déclenche un duel. Chacun paie un sort : déjà validé, ou d'un rang au calendrier.`,
      "Chacun répond à son niveau. La précision décide, puis le temps du geste. Le gagnant valide son sort et marque 1 point au tour 4, 2 aux tours 5 à 7, 3 ensuite. Puis le déplacement reprend.",
      ...when(
        corrected,
        "Seule une réponse qui réussirait une épreuve peut gagner, même face à un adversaire sans sort. Sinon, personne ne gagne.",
      ),
    ],
  },
  rulings: {
    title: "Précisions",
    points: [
      fr`Le premier joueur du niveau le plus bas commence. On peut rester sur place, et l'épreuve n'est jamais obligatoire.`,
      fr`Le rang doit être ouvert au tour où l'épreuve a lieu. Un majeur peut encore rendre un sort avancé au tour 9 : il le passe avant le décompte.`,
      fr`La formule peut être dans n'importe quelle langue du site. Majuscules, accents, petite faute et écriture phonétique sont pardonnés.`,
      "Une pile vide ne donne rien. À égalité, la victoire est partagée.",
      ...when(
        !truce,
        fr`Un duelliste qui ne peut payer aucun sort ne peut pas gagner ; si aucun des deux ne peut, pas de duel. Le perdant garde sa carte. L'égalité parfaite profite au joueur rencontré. Sans juré ou à voix égales, l'examinateur automatique tranche.`,
      ),
      fr`Un robot n'entend pas : si aucun juré n'a entendu, on répond par écrit.`,
      "Le plateau, les portraits, ainsi que les types, prix, définitions et gestes des cartes sont de notre invention.",
    ],
  },
  cards: "Les soixante sorts",
  closed: "Le grimoire reste fermé tant que vous avez une carte à retenir.",
  revise: "Réviser les sorts en solo",
});

export default { chapters } satisfies typeof english;
