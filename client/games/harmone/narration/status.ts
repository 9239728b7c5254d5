import type { Scene } from "#client/tabletop/game-client.ts";
import { listOf } from "#client/ui/phrasing.ts";
import { at } from "#shared/engine/list.ts";
import { other } from "#shared/games/harmone/field.ts";
import type { Harmone } from "#shared/games/harmone/shapes.ts";
import { statusWords as statusArea } from "../words/status.ts";

export const statusWords = statusArea.of("status");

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
