import { count } from "#client/ui/phrasing.ts";

export default {
  title: "Daily challenge",
  today: "Today's challenge",
  play: "Play",
  back: "Back to the game",
  learn: "Learn the game first",
  terms:
    "It is the same for everyone, and it can be won. Try as often as you like: three stars at the first try, two at the next two, then one, with hints.",
  week: "The last seven days",
  weekText: "A day off costs nothing: any of these can still be played.",
  others: "Other days",

  attempt: (number: number, goal: string) => `Try ${number}. ${goal}`,
  again: "Try again",
  restart: "Start over",
  restartText: "This try ends here. The next has the same start, and the same luck.",
  helped: "From the next try, hints show a way to win.",

  stars: (stars: number, most: number) => `${count(stars, "star")} of ${most}`,
  firstTry: "Won at the first try",
  won: (tries: number) => `Won in ${count(tries, "try", "tries")}`,
  notYet: (tries: number) => `Not won yet, after ${count(tries, "try", "tries")}`,
  share: "Share",
  line: "Your result and its link",
  noSpoiler: "It gives away no move, and its link opens the same challenge.",

  early: "This day has not come yet",
  earlyText: "Its challenge will be here on the day.",
  none: "No daily challenge here",
  noneText: "None of the games on this site has one.",
};
