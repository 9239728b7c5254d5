import { expect, test } from "./kit.ts";
import { answerQuiz, castAtSignal, fingers, hasInk } from "./spell-master-driver.ts";
import { followTutorial } from "./tutorial-driver.ts";

test("the tutorial is won on a phone, and the practical's ink fades", async ({ visitor }) => {
  const hand = fingers(await visitor({ screen: "phone", locale: "fr-FR" }));
  const { page } = hand;
  const byHand = {
    9: () => answerQuiz(hand, "expelliarmus"),
    13: () => answerQuiz(hand, "lumos"),
    14: () => castAtSignal(hand, "lumos"),
    18: () =>
      answerQuiz(hand, "confringo", [], async (asked) => {
        if (asked === "spell") await expect.poll(() => hasInk(page)).toBe(false);
      }),
  };
  await followTutorial(page, "spell-master", async (lesson) => {
    if (!byHand[lesson]) return false;
    await byHand[lesson]();
    await expect(page.locator(".coach-progress", { hasText: `${lesson}/` })).toBeHidden();
    return true;
  });
});
