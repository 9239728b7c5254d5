import type { Scene } from "#client/tabletop/game-client.ts";
import { at } from "#shared/engine/list.ts";
import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import type { Event } from "#shared/games/harmone/events.ts";
import type { Harmone } from "#shared/games/harmone/shapes.ts";
import { ACTIONS } from "#shared/games/harmone/turns.ts";
import { nearSeat } from "../board/spots.ts";
import { storyWords as storyArea } from "../words/story.ts";
import { cardLines } from "./card-text.ts";
import { rulesOf } from "./cards.ts";
import { fighterName, nameOf, squareName } from "./names.ts";

const storyWords = storyArea.of("story");

export function tell(event: Event, { view, names }: Scene<Harmone>): string {
  const words = storyWords.value;
  const catalogue = catalogueOf(view.options);
  const name = at(names, event.seat);
  const card =
    "card" in event && event.card !== undefined ? nameOf(catalogue, event.card) : words.aCard;
  const fighter = fighterName(card, name);
  switch (event.type) {
    case "ready":
    case "tossed":
    case "passed":
      return words[event.type](name);
    case "turn":
      return words.turn(name, event.actions ?? ACTIONS);
    case "drew":
      return (event.bonus ? words.drewBonus : words.drew)(name, card);
    case "actions":
      return event.amount > 0 ? words.gains(name, event.amount) : words.loses(name, -event.amount);
    case "parried":
      return words.parried(name, event.amount);
    case "placed":
    case "discarded":
    case "recovered":
      return words[event.type](name, card);
    case "played":
      return words.played(name, card, rulesOf(catalogue.profile(event.card).card));
    case "moved":
    case "pushed":
      return words[event.type](fighter, squareName(nearSeat(view), event.to));
    case "attacked":
      return words.attacked(fighter, nameOf(catalogue, event.foe));
    case "triggered": {
      const lines = cardLines(catalogue.fighter(event.card));
      return words.triggered(
        fighter,
        lines.find(({ trigger }) => trigger === event.moment)?.text ?? "",
      );
    }
    case "damaged":
    case "healed":
      return words[event.type](fighter, event.amount);
    case "changed":
      return words.changed(fighter, event.amount, words.stats[event.stat]);
    default:
      return words[event.type](fighter);
  }
}
