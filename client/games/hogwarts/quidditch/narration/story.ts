import { inSentence } from "#client/ui/nouns.ts";
import type { MatchEvent } from "#shared/games/hogwarts/quidditch/events.ts";
import { type Piece, roleOf, sideOf } from "#shared/games/hogwarts/quidditch/match.ts";
import { storyWords } from "../words/story.ts";
import { CARD_NAMES, ROLES, type SideNames } from "./names.ts";

const story = storyWords.of("story");

export function tellMatch(event: MatchEvent, names: SideNames): string | null {
  const words = story.value;
  const owner = (piece: Piece): string => names[sideOf(piece)];
  switch (event.type) {
    case "matchOpened":
      return words.opened;
    case "matchLinedUp":
      return words.linedUp(names[event.side]);
    case "matchStarted":
      return words.started(names[event.first]);
    case "matchTurn":
      return words.turn(names[event.side], event.dice[0] + event.dice[1]);
    case "matchFlew":
      return null;
    case "matchCaught":
      return words.caught(owner(event.piece));
    case "matchStole":
      return words.stole(owner(event.piece));
    case "matchPassed":
      return words.passed(owner(event.from));
    case "matchShot":
      return (event.goal ? words.goal : words.saved)(owner(event.piece));
    case "matchPutBack":
      return words.putBack;
    case "matchBeat":
      return words.beat(owner(event.piece), event.path.length - 1);
    case "matchDodge": {
      const player = words.player(inSentence(ROLES.value[roleOf(event.piece)]), owner(event.piece));
      return (event.out ? words.out : words.dodged)(player);
    }
    case "matchDrew":
      return words.drew(names[event.side], event.card && CARD_NAMES.value[event.card]);
    case "matchRace":
      return words.race(names[event.side]);
    case "matchDashed":
      return words.dashed(names[event.side], event.dice[0] + event.dice[1]);
    case "matchCard":
      return words.card(names[event.side], CARD_NAMES.value[event.card]);
    case "matchWon":
      return words.won(names[event.side]);
  }
}
