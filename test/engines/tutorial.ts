import { KINDS } from "#shared/games/spell-master/content/card.ts";
import { spellOf } from "#shared/games/spell-master/content/spells.ts";
import { outline } from "#shared/games/spell-master/wand/gesture.ts";
import { fit, resample } from "#shared/games/spell-master/wand/stroke.ts";

const COACH = ".coach[data-ready=true]";
const NEXT = [`${COACH} button`, `body:has(${COACH}) [data-pointed]`];

function trace(tab, spell) {
  const line = fit(resample(outline(spellOf(spell).gesture), 20), 0.7);
  const centred = line.map(({ x, y }) => ({ x: x + 0.15, y: y + 0.15 }));
  return tab.draw(".sm-pad", centred);
}

async function answerQuiz(tab, spell) {
  const { formula, kind, definition } = spellOf(spell);
  const onward = ".sm-quiz > .actions .button";
  await tab.see(onward);
  const questions = await tab.run(() => document.querySelectorAll(".sm-tabs button").length);
  for (let place = 0; place < questions; place++) {
    await tab.until(
      (index) => document.querySelectorAll(".sm-tabs button")[index].matches("[aria-current=step]"),
      place,
    );
    const [, question] = (await tab.read(".sm-question", "class")).split(" ");
    if (question === "formula" || question === "spell") await tab.fill(".sm-quill", formula.en);
    if (question === "gesture" || question === "spell") await trace(tab, spell);
    if (question === "kind") await tab.tap(`.sm-option:nth-of-type(${KINDS.indexOf(kind) + 1})`);
    else await tab.tap(question === "definition" ? [".sm-option", definition.en] : onward);
  }
}

/** The lessons that need more than a tap, by game and number. */
const BY_HAND = {
  "spell-master": {
    9: (tab) => answerQuiz(tab, "expelliarmus"),
    13: (tab) => answerQuiz(tab, "lumos"),
    14: (tab) => tab.see(".sm-count .go").then(() => trace(tab, "lumos")),
    18: (tab) => answerQuiz(tab, "confringo"),
  },
};

async function followArrow(tab, stop) {
  for (let taps = 0; await tab.tapAny(NEXT, [stop]); taps++)
    if (taps > 400) throw new Error(`The arrow never leads to ${stop}`);
}

/** Follows a tutorial until its ending shows. */
export async function followTutorial(tab, game) {
  await tab.goto(`/learn/${game}`);
  for (const [number, play] of Object.entries(BY_HAND[game] ?? {})) {
    await followArrow(tab, [`${COACH} .coach-progress`, `${number}/`]);
    await play(tab);
  }
  await followArrow(tab, "dialog.ending");
}
