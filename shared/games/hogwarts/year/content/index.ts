import { type CastleContent, castleContent } from "../../core/content/index.ts";
import { OBJECTS } from "../../core/content/objects.ts";
import {
  type Content as MatchContent,
  content as matchContent,
} from "../../quidditch/content/index.ts";
import { BOOKS } from "./books.ts";
import { DUELS } from "./foes.ts";
import { ACTIONS, EVENTS } from "./fortunes.ts";
import { MISSIONS } from "./missions.ts";

export interface Content {
  cards: CastleContent["cards"] & {
    objects: typeof OBJECTS;
    books: typeof BOOKS;
    /** From number 1, each with its Combat card as `foe`. */
    missions: typeof MISSIONS;
    duels: typeof DUELS;
    actions: typeof ACTIONS;
    events: typeof EVENTS;
    quidditch: MatchContent["cards"];
  };
  board: CastleContent["board"] & { pitch: MatchContent["board"] };
}

export function content(): Content {
  const castle = castleContent();
  const match = matchContent();
  return {
    cards: {
      ...castle.cards,
      objects: OBJECTS,
      books: BOOKS,
      missions: MISSIONS,
      duels: DUELS,
      actions: ACTIONS,
      events: EVENTS,
      quidditch: match.cards,
    },
    board: { ...castle.board, pitch: match.board },
  };
}
