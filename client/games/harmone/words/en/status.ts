import { count } from "#client/ui/phrasing.ts";
import type { Reason } from "#shared/games/harmone/shapes.ts";

const refusals: Record<Reason, string> = {
  unknown_card: "That deck has a card that is not in this set.",
  deck_size: "A deck has exactly 30 cards.",
  duplicate: "A deck holds no duplicate.",
  monocolour: "Monocolour fighters need a deck of one clan.",
  unknown_starter: "There is no such starter deck.",
  wrong_phase: "That cannot be done now.",
  empty_deck: "Your deck is empty.",
  not_in_hand: "That card is not in your hand.",
  wrong_timing: "This card is not played at this moment.",
  too_costly: "You do not have enough actions.",
  too_many_returns: "Cards have come back to hand ten times: no more is played in this turn.",
  not_your_base: "A fighter is placed on one of your bases.",
  base_taken: "A fighter needs an empty base.",
  bad_target: "This card needs a target.",
  no_fighter: "You have no fighter there.",
  stunned: "It is stunned until your turn ends.",
  pinned: "It cannot leave a fight.",
  not_ahead: "A fighter moves one square forward in its lane.",
  blocked: "A teammate is in the way.",
  one_on_one: "A fight is one against one.",
  no_rival: "There is no foe on its square.",
  already_attacked: "It has already attacked this foe in this turn.",
};

export default {
  position: {
    bare: "No fighter is on the field.",
    hand: (cards: string) => `You hold ${cards}.`,
    stunned: "stunned",
    inFight: "in a fight",
  },

  refusals,

  status: {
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
};
