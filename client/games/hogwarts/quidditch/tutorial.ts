import type { Lesson, Tutorial } from "#client/tabletop/tutorial.ts";
import { remove } from "#shared/engine/list.ts";
import type { QuidditchCard } from "#shared/games/hogwarts/quidditch/content/cards.ts";
import { usualLineUp } from "#shared/games/hogwarts/quidditch/line-up.ts";
import type { Piece } from "#shared/games/hogwarts/quidditch/match.ts";
import type { MatchMove } from "#shared/games/hogwarts/quidditch/move.ts";
import { squareAt } from "#shared/games/hogwarts/quidditch/pitch.ts";
import { lineUp } from "#shared/games/hogwarts/quidditch/setup.ts";
import type { Quidditch } from "#shared/games/hogwarts/quidditch/shapes.ts";
import { teacher } from "../core/lesson.ts";
import { tapsOf } from "./pitch/taps.ts";

type Gesture = Pick<Lesson<Quidditch>, "move" | "point">;

const [BEATER, CENTRE, WINGER, THEIR_CHASER] = [1, 3, 4, 11];

const gesture = (move: MatchMove): Gesture => ({ move: () => move, point: tapsOf(move) });
const flight = (type: "fly" | "steal", piece: Piece, row: number, column: number): Gesture =>
  gesture({ type, piece, to: squareAt(row, column) });
const button = (type: "shoot" | "rest" | "dash"): Gesture => gesture({ type });
const boost = (card: QuidditchCard): Gesture => gesture({ type: "boost", card });

const teach = teacher<Quidditch>();

export const tutorial: Tutorial<Quidditch> = {
  options: { corrected: true },
  seats: 2,
  seed: "first match",
  arrange(state) {
    state.houses = ["gryffindor", "slytherin"];
    state.match = { ...lineUp(["gryffindor", "slytherin"]), phase: { type: "lineUp" } };
    for (const card of ["confundus", "firebolt"] as const) {
      remove(state.pile, card);
      state.pile.push(card);
    }
  },
  lessons: [
    teach(
      "You play the red team, with round pieces. Score two goals, then catch the Snitch to win.",
      "Vous jouez l'équipe rouge, aux pions ronds. Marquez deux buts, puis attrapez le Vif d'or.",
      { point: [".q-team"] },
    ),
    teach(
      "Before a match you may move your players about your camp. This line-up is a good one: tap Ready.",
      "Avant un match, vous pouvez déplacer vos joueurs dans votre camp. Ce placement est bon : validez-le.",
      gesture({ type: "lineUp", squares: usualLineUp(0) }),
      { dice: [6, 2, 4, 6] },
    ),
    teach(
      "Two dice give you your actions for the turn. Each square that a player flies costs one.",
      "Deux dés donnent vos actions du tour. Chaque case parcourue en coûte une.",
      { point: [".q-dice"] },
    ),
    teach(
      "Only chasers, with the broom, carry the Quaffle. Tap this one, then the red ball.",
      "Seuls les poursuiveurs, au balai, portent le Souafle. Touchez celui-ci, puis la balle rouge.",
      flight("fly", CENTRE, 4, 2),
    ),
    teach(
      "Fly to the pale line in front of the hoops. Going around an opponent costs one more.",
      "Volez jusqu'à la ligne claire, devant les anneaux. Contourner un adversaire coûte une action.",
      flight("fly", CENTRE, 7, 1),
    ),
    teach(
      "Shoot! You each roll a die, and the keeper saves on equal or higher.",
      "Tirez ! Chacun lance un dé, et le gardien arrête le tir s'il fait autant ou plus.",
      button("shoot"),
      { dice: [5, 2] },
    ),
    teach(
      "Goal! Each goal draws a card, which you keep for the race to the Snitch.",
      "But ! Chaque but fait piocher une carte, à garder pour la course au Vif d'or.",
      { point: [".q-hand .hw-card"] },
    ),
    teach(
      "Beaters, with the bat, knock players out. Fly this one to the black Bludger.",
      "Les batteurs, à la batte, éliminent des joueurs. Envoyez celui-ci sur le Cognard noir.",
      flight("fly", BEATER, 2, 0),
    ),
    teach(
      "Aim at their chaser. The Bludger flies one die, and its target dodges only on 4, 5 or 6.",
      "Visez leur poursuiveur. Le Cognard avance d'un dé, et sa cible n'esquive que sur 4, 5 ou 6.",
      gesture({ type: "beat", direction: "up" }),
      { dice: [3, 2] },
    ),
    teach(
      "Out! You need not spend every action: end your turn.",
      "Éliminé ! Rien n'oblige à tout dépenser : finissez votre tour.",
      button("rest"),
      {
        dice: [1, 3, 6, 5],
        replies: [
          { type: "pass", piece: THEIR_CHASER },
          { type: "fly", piece: THEIR_CHASER, to: squareAt(5, 3) },
        ],
      },
    ),
    teach(
      "Steal the Quaffle: tap your chaser, then theirs, then the square to come out on.",
      "Reprenez le Souafle : touchez votre poursuiveur, puis le leur, puis la case de sortie.",
      flight("steal", WINGER, 6, 3),
    ),
    teach(
      "A pass costs an action a square. Tap your chaser on the shooting line, and pass.",
      "Une passe coûte une action par case. Touchez votre poursuiveur sur la ligne de tir, et passez.",
      gesture({ type: "pass", piece: CENTRE }),
    ),
    teach(
      "Shoot again. A second goal wins the first phase.",
      "Tirez encore. Un second but fait gagner la première phase.",
      button("shoot"),
      { dice: [6, 4] },
    ),
    teach(
      "Now the seekers race round the pitch, 24 squares. You roll first.",
      "Les attrapeurs font maintenant le tour du terrain, 24 cases. Vous lancez en premier.",
      button("dash"),
      { dice: [4, 5] },
    ),
    teach(
      "After your roll you may play one card. Speed up!",
      "Après votre lancer, vous pouvez jouer une carte. Accélérez !",
      boost("firebolt"),
      { dice: [6, 6] },
    ),
    teach("They are right behind you. Roll again.", "On vous talonne. Relancez.", button("dash"), {
      dice: [3, 3],
    }),
    teach(
      "Some cards push the other seeker back.",
      "Certaines cartes font reculer l'autre attrapeur.",
      boost("confundus"),
      { dice: [5, 6] },
    ),
    teach(
      "Five squares to go. Catch the Snitch!",
      "Plus que cinq cases. Attrapez le Vif d'or !",
      button("dash"),
      { dice: [2, 4] },
    ),
  ],
};
