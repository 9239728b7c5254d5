import { UNSEEN } from "#client/tabletop/beats.ts";
import type { GameClient } from "#client/tabletop/game-client.ts";
import { withWords } from "#client/ui/area.ts";
import { at } from "#shared/engine/list.ts";
import { quidditch } from "#shared/games/hogwarts/quidditch/index.ts";
import { lineUp } from "#shared/games/hogwarts/quidditch/setup.ts";
import type { Quidditch } from "#shared/games/hogwarts/quidditch/shapes.ts";
import { HOUSE_NAMES } from "../core/houses.ts";
import { spoken } from "../core/words/content.ts";
import { Board, sideNames } from "./board.tsx";
import { adviseInMatch } from "./narration/advice.ts";
import { describeMatch } from "./narration/position.ts";
import { MATCH_REFUSALS } from "./narration/refusals.ts";
import { matchStatus } from "./narration/status.ts";
import { tellMatch } from "./narration/story.ts";
import { Options } from "./options.tsx";
import { MatchRules } from "./rules.tsx";
import { awaitsTapInMatch, MATCH_BEATS, matchDuring } from "./staging.ts";
import { boardWords } from "./words/board.ts";

const words = boardWords.of("game");

export const client: GameClient<Quidditch> = {
  game: quidditch,
  Board,
  Options,
  Rules: ({ view }) => <MatchRules match={view?.match ?? null} options={view?.options} />,
  Panel({ view, seat }) {
    const house = view.houses[seat];
    return house && `${spoken(HOUSE_NAMES[house])} · ${words.value.cards(at(view.cards, seat))}`;
  },
  hiddenHands: true,
  review: async () => (await withWords(import("./review.tsx"))).review,
  tutorial: async () => (await import("./tutorial.ts")).tutorial,
  describe: ({ view, names }) =>
    view.match ? describeMatch(view.match, sideNames(names)) : words.value.lining,
  advise: (move, { view }) =>
    move.type === "house"
      ? {
          what: words.value.pick(spoken(HOUSE_NAMES[move.house])),
          why: words.value.alike,
          point: [`.q-banner[data-id="${move.house}"]`],
        }
      : view.match && adviseInMatch(move, view.match),

  status({ view, you, names }) {
    if (view.match) return matchStatus(view.match, sideNames(names), view.match.turn === you);
    const chooser = view.houses.length;
    return chooser === you ? words.value.choose : words.value.choosing(names[chooser] ?? "");
  },
  tell: (event, { names }) =>
    event.type === "houseChosen"
      ? words.value.chose(at(names, event.seat), spoken(HOUSE_NAMES[event.house]))
      : tellMatch(event, sideNames(names)),
  refusal: (reason) =>
    reason === "house_taken" ? words.value.taken : MATCH_REFUSALS.value[reason],
  ending: ({ view: { match }, names }, { winners, reason }) => ({
    why: reason === "snitch" ? words.value.snitch(at(names, at(winners, 0))) : words.value.resigned,
    lines: (match?.goals ?? []).map((goals, side) => ({
      label: at(names, side),
      value: words.value.line(goals, match?.seekers[side] ?? 0),
    })),
  }),

  beats: { ...MATCH_BEATS, houseChosen: UNSEEN },
  awaitsTap: (move) => move.type === "house" || awaitsTapInMatch(move),
  during(view, event) {
    if ("houses" in event) {
      const match = matchDuring(view.match ?? lineUp(event.houses), event);
      return { ...view, houses: event.houses, match };
    }
    if (event.type === "houseChosen" || !view.match) return view;
    return { ...view, match: matchDuring(view.match, event) };
  },
};
