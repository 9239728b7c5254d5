import { translated } from "#client/ui/language.ts";
import type { MatchReason } from "#shared/games/hogwarts/quidditch/match.ts";

export const MATCH_REFUSALS = translated<Record<MatchReason, string>>(
  {
    match_over: "The match is over.",
    not_now: "That cannot be done now.",
    bad_line_up:
      "The keeper starts on a hoop, the beaters on the line in front, and the chasers on the next two rows, one to a square.",
    not_your_piece: "That player cannot do that for you.",
    out_of_reach: "That square is out of reach.",
    no_quaffle: "You do not hold the Quaffle.",
    not_on_shooting_line: "Bring the Quaffle to the far shooting line first.",
    nothing_to_steal: "Only a chaser steals, and only from a chaser.",
    no_such_card: "You do not hold that card.",
  },
  {
    match_over: "Le match est terminé.",
    not_now: "Ce n'est pas le moment.",
    bad_line_up:
      "Le gardien part d'un anneau, les batteurs de la ligne devant lui et les poursuiveurs des deux rangées suivantes, un par case.",
    not_your_piece: "Ce joueur ne peut pas faire cela pour vous.",
    out_of_reach: "Cette case est hors de portée.",
    no_quaffle: "Vous n'avez pas le Souafle.",
    not_on_shooting_line: "Portez d'abord le Souafle sur la ligne de tir adverse.",
    nothing_to_steal: "Seul un poursuiveur vole le Souafle, et seulement à un poursuiveur.",
    no_such_card: "Vous n'avez pas cette carte.",
  },
);
