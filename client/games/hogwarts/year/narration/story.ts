import { listOf } from "#client/ui/phrasing.ts";
import { at } from "#shared/engine/list.ts";
import { BOOKS } from "#shared/games/hogwarts/year/content/books.ts";
import { ACTIONS, EVENTS } from "#shared/games/hogwarts/year/content/fortunes.ts";
import { mission } from "#shared/games/hogwarts/year/content/missions.ts";
import type { Event } from "#shared/games/hogwarts/year/events.ts";
import { isObject } from "#shared/games/hogwarts/year/fight/spoils.ts";
import { squareName } from "../../core/map/square-words.ts";
import { cardCount, objectName, wizardName } from "../../core/names.ts";
import { NOUNS, signed } from "../../core/nouns.ts";
import { tellMatch } from "../../quidditch/narration/story.ts";
import { isMatchEvent } from "../../quidditch/staging.ts";
import { spoken } from "../words/content.ts";
import { storyWords } from "../words/story.ts";
import { type Cast, cardName, fighterName, foeName, sideNames, teamName } from "./names.ts";

const VERBS = storyWords.of("verbs");
const story = storyWords.of("story");

function lootName({ loot, card }: Extract<Event, { type: "stole" }>): string {
  if (card) return cardName(card);
  return isObject(loot) ? objectName(loot) : NOUNS.value[loot];
}

/** An event as a sentence. */
export function tell(event: Event, cast: Cast): string | null {
  if (isMatchEvent(event)) return tellMatch(event, sideNames(cast));
  const words = story.value;
  const nameOf = (seat: number | null): string => fighterName(cast, seat);
  const name =
    "team" in event ? teamName(cast, event.team) : "seat" in event ? nameOf(event.seat) : "";
  switch (event.type) {
    case "chose":
    case "picked":
      return words[event.type](name, wizardName(event.sheet));
    case "posted":
      return words.posted(wizardName(event.sheet), squareName(event.square));
    case "assigned":
      return event.mission === null
        ? null
        : words.assigned(name, spoken(mission(event.mission).name));
    case "round":
      return words.round(event.round);
    case "turn":
    case "asked":
      return null;
    case "rolled":
      return words.rolled(name, event.dice);
    case "walked":
      return words.went(
        name,
        words.walks(event.path.length),
        squareName(event.path.at(-1) ?? event.from),
      );
    case "moved":
      return words.went(name, VERBS.value[event.by], squareName(event.to));
    case "took":
    case "used":
      return words[event.type](name, objectName(event.object));
    case "put":
      return words.put(objectName(event.object), squareName(event.square));
    case "drew":
      return words.drew(
        name,
        "cards" in event ? listOf(event.cards.map(cardName)) : cardCount(event.backs),
      );
    case "discarded":
      return words.discarded(name, listOf(event.cards.map(cardName)));
    case "cast":
      return event.target === undefined
        ? words.used(name, cardName(event.card))
        : words.aimed(name, cardName(event.card), nameOf(event.target));
    case "life":
      return words.life(name, signed(event.amount));
    case "token":
      return words.token(name, NOUNS.value[event.token]);
    case "scored":
      if (event.for === "head-start") return words.headStart(name, event.amount);
      return words.scored(name, signed(event.amount), event.points);
    case "exam":
      return words.exam(name, spoken(BOOKS[event.book].name));
    case "action":
      return words.turned(name, spoken(ACTIONS[event.card].name));
    case "event":
      return words.turned(name, spoken(EVENTS[event.card].name));
    case "offered":
      return words.offered(name, nameOf(event.to), objectName(event.give), objectName(event.get));
    case "answered":
      return (event.accept ? words.accepted : words.declined)(name);
    case "challenged":
      return words.challenged(
        name,
        event.rival === null ? sideNames(cast)[1] : nameOf(event.rival),
      );
    case "fightStarted": {
      const seats = event.seats.map(nameOf);
      return "life" in event.foe
        ? words.fight(listOf(seats), foeName(event.foe))
        : words.fight(at(seats, 0), at(seats, 1));
    }
    case "clashed": {
      const dice = event.dice.join(" – ");
      return event.loser === null ? words.tie(dice) : words.clashed(nameOf(event.loser), dice);
    }
    case "attacked": {
      if ("card" in event) return words.used(name, cardName(event.card));
      const { dice, dodges, damage } = event;
      const roll = words.attacked(name, dice.join(", "), dodges?.length ?? damage);
      return dodges ? `${roll} ${words.dodges(dodges.join(", "))}` : roll;
    }
    case "hurt":
      return words.hurt(name, event.lost, event.life);
    case "struck":
      return words.struck(nameOf(null), name, event.lost);
    case "lastRound":
    case "threatened":
    case "blocked":
    case "waited":
    case "fell":
    case "fled":
      return words[event.type](name);
    case "fightEnded":
      return event.winners.length > 0
        ? words.victory(listOf(event.winners.map(nameOf)))
        : words.noVictory;
    case "stole":
      return words.stole(name, nameOf(event.from), lootName(event));
    case "gave":
      return words.gave(name, nameOf(event.to), objectName(event.object));
    case "accomplished":
      return words.accomplished(name, spoken(mission(event.mission).name));
    case "ended":
      return words.ended;
  }
}
