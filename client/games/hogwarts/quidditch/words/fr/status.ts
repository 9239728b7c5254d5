import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { LAP } from "#shared/games/hogwarts/quidditch/match.ts";
import type english from "../en/status.ts";

export default {
  position: {
    balls: (quaffle, bludgers) => fr`Souafle : ${quaffle}. Cognards : ${bludgers}.`,
    team: (name, goals, players) => fr`${name}, buts ${goals} : ${players}.`,
    seeker: (name, flown) => fr`${name} : ${flown} sur ${LAP} cases.`,
  },

  refusals: {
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

  status: {
    theirs: (name) => `${name} joue.`,
    placing: (name) => `${name} place son équipe.`,
    lineUp: "Placez votre équipe, puis validez.",
    fetch: (actions) => fr`${count(actions, "action")} : touchez un joueur.`,
    carry: (actions) => fr`${count(actions, "action")} : filez vers les anneaux.`,
    shoot: (actions) => fr`${count(actions, "action")} : vous pouvez tirer.`,
    restart: (actions) => fr`${count(actions, "action")} : passez à un poursuiveur.`,
    spent: "Plus d'action : votre tour se termine.",
    bludger: "Visez : touchez une flèche.",
    race: "Lancez les dés de votre attrapeur.",
    card: "Jouez une carte, ou finissez votre tour.",
  },
} satisfies typeof english;
