import type { Scene } from "#client/tabletop/game-client.ts";
import { translated } from "#client/ui/language.ts";
import { count, listOf } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { at } from "#shared/engine/list.ts";
import { other } from "#shared/games/harmone/field.ts";
import type { Harmone } from "#shared/games/harmone/shapes.ts";

export const statusWords = translated(
  {
    pick: "Pick your deck.",
    picking: (names: string) => `Waiting for a deck from ${names}.`,
    youChoose: "You won the toss: who starts?",
    chooses: (name: string) => `${name} won the toss and chooses who starts.`,
    youAct: (actions: number) => `Your turn: ${count(actions, "action")} left.`,
    acts: (name: string) => `${name} is playing.`,
    youReact: "You are attacked: react or pass.",
    reacts: (name: string) => `${name} may react to the attack.`,
    over: "The game is over.",
  },
  {
    pick: "Choisissez votre deck.",
    picking: (names) => fr`On attend le deck de ${names}.`,
    youChoose: "Vous gagnez le pile ou face : qui commence ?",
    chooses: (name) => fr`${name} gagne le pile ou face et choisit qui commence.`,
    youAct: (actions) => fr`À vous : encore ${count(actions, "action")}.`,
    acts: (name) => fr`${name} joue.`,
    youReact: "On vous attaque : réagissez ou passez.",
    reacts: (name) => fr`${name} peut réagir à l'attaque.`,
    over: "La partie est finie.",
  },
);

export function status({ view, you, actors, names }: Scene<Harmone>): string {
  const words = statusWords.value;
  const { active } = view;
  switch (view.phase.type) {
    case "decks":
      if (you !== null && actors.includes(you)) return words.pick;
      return words.picking(listOf(actors.map((seat) => at(names, seat))));
    case "toss":
      return you === active ? words.youChoose : words.chooses(at(names, active));
    case "turn":
      return you === active
        ? words.youAct(at(view.sides, active).actions)
        : words.acts(at(names, active));
    case "reaction":
      return you === other(active) ? words.youReact : words.reacts(at(names, other(active)));
    case "over":
      return words.over;
  }
}
