import { any } from "valibot";
import { expect, test } from "vitest";
import { refuse } from "#shared/engine/game.ts";
import { aelwyn } from "#shared/games/aelwyn/index.ts";
import { audit } from "#test/fixtures/alphabet/audit.ts";
import { alphabet } from "#test/fixtures/alphabet/rules.ts";
import { audit as aelwynAudit } from "#test/rules/audits/aelwyn.ts";
import { LAWS } from "./laws.ts";
import { checkReach, reachOf } from "./reach.ts";
import { traceAll } from "./trace.ts";

// Each outlaw is Alphabet with one fault, which the named law must catch.

const afterPlay = (fault) => ({
  play(state, seat, move, step) {
    const refusal = alphabet.play(state, seat, move, step);
    if (!refusal) fault(state, seat, move, step);
    return refusal;
  },
});

let calls = 0;

const OUTLAWS = [
  ["ends", "bots that only draw", { bot: () => ({ type: "draw" }) }, /no outcome/],
  [
    "agrees",
    "a listed move that is refused",
    {
      moves: (view) => alphabet.moves(view).flatMap((move) => [move, { type: "lay", letter: "A" }]),
    },
    /listed move .* is refused/,
  ],
  [
    "agrees",
    "a refusal that has already changed the state",
    {
      play(state, seat, move, step) {
        const refusal = alphabet.play(state, seat, move, step);
        if (refusal) state.turn = 99;
        return refusal;
      },
    },
    /changed the state/,
  ],
  [
    "repeats",
    "a rule that reads outside the state",
    afterPlay((state) => Object.assign(state, { calls: calls++ })),
    /differs through JSON/,
  ],
  [
    "repeats",
    "a state that JSON cannot hold",
    afterPlay((state) => {
      state.seen = state.seen === undefined ? Infinity : state.seen;
    }),
    /differs through JSON/,
  ],
  [
    "keeps secrets",
    "a view that shows the top of the pile",
    { view: (state, seat) => ({ ...alphabet.view(state, seat), next: state.pile.at(-1) ?? null }) },
    /is sent something hidden/,
  ],
  [
    "keeps secrets",
    "an event that names a drawn letter to all",
    afterPlay((state, seat, move, step) => {
      if (move.type === "draw") step.emit({ type: "drew", seat, letter: state.hands[seat].at(-1) });
    }),
    /An event tells/,
  ],
  [
    "keeps secrets",
    "a refusal that says where a letter lies",
    {
      play(state, seat, move, step) {
        if (state.pile.includes(move.letter)) return refuse("in_the_pile");
        return alphabet.play(state, seat, move, step);
      },
    },
    /depends on what seat \d cannot see/,
  ],
  [
    "keeps secrets",
    "a draw that declares its secret, and tells all whether it was a vowel",
    afterPlay((state, seat, move, step) => {
      if (move.type !== "draw") return;
      step.emit({ type: "smiled", wide: "AEIOUY".includes(state.hands[seat].at(-1)) });
    }),
    /a secret that no rule shows/,
  ],
  [
    "keeps secrets",
    "a draw that leaves its letter in everyone's view",
    {
      view: (state, seat) => ({ ...alphabet.view(state, seat), drawn: state.drawn ?? null }),
      ...afterPlay((state, seat, move) => {
        if (move.type === "draw") state.drawn = state.hands[seat].at(-1);
      }),
    },
    /leaves a secret in everyone's view/,
  ],
  [
    "keeps secrets",
    "a resignation that ends the game only if the pile is good",
    { resign: ({ pile }) => (pile.at(-1) < "M" ? null : { winners: [], reason: "resigned" }) },
    /is sent something hidden/,
  ],
  [
    "ends",
    "a seat that wins by resigning",
    { resign: (_state, seat) => ({ winners: [seat], reason: "resigned" }) },
    /wins by resigning/,
  ],
  [
    "moves on",
    "a draw that keeps the turn",
    afterPlay((state, seat, move) => {
      if (move.type === "draw") state.turn = seat;
    }),
    /can renew its clock for ever/,
  ],
  [
    "predicts",
    "a draw that does not declare its secret",
    {
      play: (state, seat, move, step) =>
        alphabet.play(
          state,
          seat,
          move,
          Object.assign(Object.create(step), { consultSecret() {} }),
        ),
    },
    /prediction of .* is wrong/,
  ],
  [
    "predicts",
    "an imagined state that wrongly needs chance",
    {
      imagine: (view, chance) => ({ ...alphabet.imagine(view, chance), imagined: true }),
      ...afterPlay((state, _seat, _move, step) => state.imagined && step.chance.coin()),
    },
    /could be predicted, but is not/,
  ],
  [
    "conserves",
    "a letter that falls off the pile",
    afterPlay((state) => state.pile.shift()),
    /vanishes/,
  ],
];

test.each(OUTLAWS)("%s catches %s", (law, _fault, change, message) => {
  const traces = traceAll({ ...alphabet, ...change }, audit, {}, 500);
  expect(() => LAWS[law](traces)).toThrow(message);
});

// Ælwyn's traitor is born of a deal, a move that declares its secret.
test.each([
  ["by name", (hero) => ({ type: "possessed", hero })],
  ["in an event that hides no id", (hero) => ({ type: "shivered", hero })],
])("keeps secrets catches an Ælwyn that announces the traitor to everyone, %s", (_how, told) => {
  const play = (state, seat, move, step) => {
    const before = state.possessed;
    const refusal = aelwyn.play(state, seat, move, step);
    if (state.possessed && !before) step.emit(told(state.possessed));
    return refusal;
  };
  const traces = traceAll({ ...aelwyn, play }, aelwynAudit, aelwyn.presets[0].options);
  expect(() => LAWS["keeps secrets"](traces)).toThrow(
    /gives seat null a secret that no rule shows/,
  );
});

test("keeps secrets catches an audit that takes a game with a traitor for an open one", () => {
  const traces = traceAll(aelwyn, { ...aelwynAudit, open: () => true }, aelwyn.presets[0].options);
  expect(() => LAWS["keeps secrets"](traces)).toThrow(/the audit says that there is none/);
});

test("keeps secrets catches an audit whose reshuffle does nothing", () => {
  const traces = traceAll(alphabet, { ...audit, reshuffle() {} }, {});
  expect(() => LAWS["keeps secrets"](traces)).toThrow(/never changed/);
});

test("conserves catches a resumed game that loses letters, and a correction that adds a letter", () => {
  const resume = { position: any(), setup: (state) => state };
  const lossy = { ...alphabet, resume, ...afterPlay((state) => state.resumed && state.pile.pop()) };
  const resumable = { ...audit, position: (state) => ({ ...state, resumed: true }) };
  expect(() => LAWS.conserves(traceAll(lossy, resumable, {}))).toThrow(/vanishes.*resumed/s);

  const correct = (state) => void state.laid.push("Z");
  const lax = { ...alphabet, referee: { allowed: () => true, correction: any(), correct } };
  const corrected = { ...audit, corrections: () => [{ type: "add" }] };
  expect(() => LAWS.conserves(traceAll(lax, corrected, {}))).toThrow(/appears.*refereed/s);
});

const laying = (view, { type, letter }) =>
  type === "laid" ? { ...view, laid: [...view.laid, letter] } : view;

test.each([
  ["nothing", (view) => view, /falls behind/],
  ["a wrong letter", (view, event) => ({ ...laying(view, event), last: "?" }), /goes astray/],
  ["in place", (view, event) => Object.assign(view, laying(view, event)), /changed the view/],
])("shows truly catches a client that shows %s", (_fault, during, message) => {
  const traces = traceAll(alphabet, { ...audit, follows: ({ laid }) => laid }, {});
  LAWS["shows truly"](traces, { during: laying });
  expect(() => LAWS["shows truly"](traces, { during })).toThrow(message);
});

test.each([
  ["a phase that never comes", { phases: [...audit.phases, "bidding"] }, /never reach.*bidding/s],
  ["no name for a phase", { phases: ["play"] }, /does not name.*over/s],
  ["a secret that nobody holds", { secrets: { traitor: () => null } }, /never reach.*traitor/s],
  ["a secret that is not reshuffled", { secrets: { turn: ({ turn }) => turn } }, /never reach/],
])("an audit with %s is caught", (_fault, change, message) => {
  const faulty = { ...audit, ...change };
  const reached = reachOf(traceAll(alphabet, faulty, {}));
  expect(() => checkReach(alphabet, faulty, reached)).toThrow(message);
});
