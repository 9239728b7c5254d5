import { translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import { HONOURS_FEE } from "#shared/games/spell-master/honours.ts";
import type { Options } from "#shared/games/spell-master/options.ts";

const when = (holds: boolean, sentence: string): string[] => (holds ? [sentence] : []);

const english = ({ corrected, finishRound, truce }: Options) => ({
  goal: {
    title: "The aim",
    text: [
      "Learn spells by heart and give them back to the examiners, for points of mastery.",
      "The game ends when someone has validated two spells of each tier, or after round 9. The most points win.",
      ...when(
        finishRound,
        "House rule: the round of that sixth spell is played to its end, so that everyone has as many turns. Adults then sit the cards that they have handed in.",
      ),
    ],
  },
  card: {
    title: "A spell card",
    text: [
      "A card has four elements to remember: its formula, its type, its definition and its gesture. Stars give its tier, and the hourglass its price in revision years.",
      "A gesture is one stroke, from the green dot to the arrow. Size and speed do not matter, but direction does. On a keyboard, draw with the arrows (two together for a diagonal) or the numeric keypad.",
    ],
  },
  walk: {
    title: "Your turn",
    text: [
      "Take up to seven steps along the dotted lines, never over the same square twice.",
      "A tap takes the shortest way; go in several taps to gather more. The hourglass on a book or a wand counts the years on that way. Rays mark a square where you could sit an exam, or draw the card that you lack.",
    ],
    points: [
      "A magic square gives 1, 2 or 3 revision years.",
      "A house gives a card from the pile of your choice.",
      "Stop on a book for the theory exam, or on a wand for the practical, and pay the years of one card. Its tier must be on the calendar.",
    ],
  },
  exam: {
    title: "Exams",
    text: [
      "In theory your ink stays. In the practical it fades, and gesture and formula go together. A failed card goes under its pile, and you draw another.",
    ],
    points: [
      "Pre-school: the card stays in sight, and tracing it earns 3 points.",
      "First cycle: a point for each element. Two validate the spell.",
      `Adult: the card leaves at the end of your turn, and its exam opens your next. With formula and gesture, four elements earn 4 points, three 3, two 2. If you fail you may try again, for 2${corrected ? ", which takes formula, gesture and a third element" : ""}. Otherwise you lose 4 points with nothing right, 3 with one element, or else 2.`,
    ],
  },
  honours: {
    title: "Honours (house rule)",
    text: [
      `Three medals hang over books and wands. Under one, you may pay ${HONOURS_FEE} years more than your card costs: if you pass, you add the medal’s points.`,
      "Pass or fail, that medal then flies to another desk. Years are kept from turn to turn, so gather them on the way, save for the best medal, and get there first. Everyone but the first player starts with a year in hand.",
    ],
  },
  truce: { title: "No duels (house rule)", text: ["Players who meet share the square in peace."] },
  jury: {
    title: "With a jury",
    text: [
      "The candidate speaks and mimes, or types and draws. The others see the card and vote on each element; a tie favours the candidate.",
      "A written answer can be appealed to the automatic examiner. Each juror who refused a right answer then loses 2 points. A duel’s vote can be appealed too, if both duellists wrote.",
    ],
  },
  duel: {
    title: "Duels",
    text: [
      "From round 4, stepping onto another player starts a duel. Each pays for a spell: one already validated, or a card whose tier is on the calendar.",
      "Each answers at their own level. Accuracy decides, then the time of the gesture. The winner validates their spell and earns 1 point in round 4, 2 in rounds 5 to 7, and 3 after that. The walk then goes on.",
      ...when(
        corrected,
        "Only an answer that would pass an exam can win, even against a rival with no spell. If none does, nobody wins.",
      ),
    ],
  },
  rulings: {
    title: "Small print",
    points: [
      "The first player at the lowest level begins. You may stay where you are, and need not sit an exam.",
      "A tier must be open in the round when the exam is sat. An adult may still hand in an advanced spell in round 9, and sits it before scoring.",
      "A formula may be the French or the English one. Capitals, accents, a small slip and spelling by ear are forgiven.",
      "An empty pile gives nothing. A tie for first place is shared.",
      ...when(
        !truce,
        "A duellist who can pay for no spell cannot win; if neither can, there is no duel. The loser keeps their card. A dead heat goes to the player who was met. With no juror or a tied vote, the automatic examiner decides.",
      ),
      "A bot cannot hear: if no juror did, the answer is given in writing.",
      "The board, the portraits and the cards’ types, prices, definitions and gestures are our own.",
    ],
  },
  cards: "The sixty spells",
  closed: "The spell book stays shut while you have a card to remember.",
  revise: "Revise the spells on your own",
});

type RulesText = ReturnType<typeof english>;

const french = ({ corrected, finishRound, truce }: Options): RulesText => ({
  goal: {
    title: "Le but",
    text: [
      "Apprenez des sorts par cœur et restituez-les aux examinateurs pour gagner des points de maîtrise.",
      "La partie s'arrête dès qu'un joueur a validé deux sorts de chaque rang, ou après le tour 9. Le meilleur total l'emporte.",
      ...when(
        finishRound,
        "Règle maison : le tour de ce sixième sort va jusqu'au bout, pour que chacun ait joué autant de fois. Les majeurs passent ensuite les cartes qu'ils ont rendues.",
      ),
    ],
  },
  card: {
    title: "Une carte sort",
    text: [
      "Une carte porte quatre éléments à retenir : formule, type, définition et geste. Les étoiles donnent son rang, le sablier son prix en années de révision.",
      "Un geste se fait d'un trait, du point vert à la flèche. La taille et la vitesse ne comptent pas, le sens si. Au clavier, tracez avec les flèches (deux ensemble pour une diagonale) ou le pavé numérique.",
    ],
  },
  walk: {
    title: "Votre tour",
    text: [
      "Faites jusqu'à sept pas le long des pointillés, sans repasser par une case.",
      "Toucher une case y mène par le plus court ; avancez en plusieurs fois pour gagner davantage. Le sablier d'un livre ou d'une baguette compte les années de ce chemin. Des rayons signalent où passer une épreuve, ou piocher la carte qui vous manque.",
    ],
    points: [
      "Une case magie donne 1, 2 ou 3 années de révision.",
      "Une maison donne une carte de la pile de votre choix.",
      "Arrêtez-vous sur un livre pour la théorie ou sur une baguette pour la pratique, et payez les années d'une carte. Son rang doit être au calendrier.",
    ],
  },
  exam: {
    title: "Les épreuves",
    text: [
      "En théorie, l'encre reste. En pratique, elle s'efface, et le geste accompagne la formule. Une carte ratée va sous sa pile, et vous en piochez une autre.",
    ],
    points: [
      "Pré-école : la carte reste sous les yeux, et la tracer rapporte 3 points.",
      "1er cycle : un point par élément. Deux suffisent à valider le sort.",
      fr`Majeur : la carte part à la fin de votre tour, et l'épreuve ouvre le suivant. Avec la formule et le geste, quatre éléments valent 4 points, trois 3, deux 2. Après un échec, un second essai peut rapporter 2 points${corrected ? ", avec la formule, le geste et un troisième élément" : ""}. Sinon vous perdez 4 points si tout est faux, 3 avec un seul élément, 2 dans les autres cas.`,
    ],
  },
  honours: {
    title: "Les mentions (règle maison)",
    text: [
      fr`Trois médailles flottent sur des livres et des baguettes. Sous l'une d'elles, vous pouvez payer ${HONOURS_FEE} années de plus que le prix de votre carte : si vous réussissez, ses points s'ajoutent.`,
      "Réussi ou non, la médaille s'envole ensuite ailleurs. Les années se gardent d'un tour à l'autre : ramassez-en en chemin, économisez pour la meilleure médaille, et arrivez avant les autres. Tous, sauf le premier joueur, partent avec une année d'avance.",
    ],
  },
  truce: {
    title: "Sans duel (règle maison)",
    text: ["Les joueurs qui se croisent partagent la case en paix."],
  },
  jury: {
    title: "Avec un jury",
    text: [
      "Le candidat parle et mime, ou écrit et dessine. Les autres voient la carte et votent sur chaque élément ; l'égalité profite au candidat.",
      "Une réponse écrite peut aller en appel devant l'examinateur automatique. Chaque juré qui a refusé une bonne réponse perd alors 2 points. On peut aussi faire appel d'un duel, si les deux duellistes ont écrit.",
    ],
  },
  duel: {
    title: "Les duels",
    text: [
      "À partir du tour 4, arriver sur la case d'un autre joueur déclenche un duel. Chacun paie un sort : déjà validé, ou d'un rang au calendrier.",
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
      "Le premier joueur du niveau le plus bas commence. On peut rester sur place, et l'épreuve n'est jamais obligatoire.",
      "Le rang doit être ouvert au tour où l'épreuve a lieu. Un majeur peut encore rendre un sort avancé au tour 9 : il le passe avant le décompte.",
      "La formule peut être française ou anglaise. Majuscules, accents, petite faute et écriture phonétique sont pardonnés.",
      "Une pile vide ne donne rien. À égalité, la victoire est partagée.",
      ...when(
        !truce,
        "Un duelliste qui ne peut payer aucun sort ne peut pas gagner ; si aucun des deux ne peut, pas de duel. Le perdant garde sa carte. L'égalité parfaite profite au joueur rencontré. Sans juré ou à voix égales, l'examinateur automatique tranche.",
      ),
      "Un robot n'entend pas : si aucun juré n'a entendu, on répond par écrit.",
      "Le plateau, les portraits, ainsi que les types, prix, définitions et gestes des cartes sont de notre invention.",
    ],
  },
  cards: "Les soixante sorts",
  closed: "Le grimoire reste fermé tant que vous avez une carte à retenir.",
  revise: "Réviser les sorts en solo",
});

/** The rules of a table with these options. */
export const rulesText = (options: Options): RulesText =>
  translated(english(options), french(options)).value;
