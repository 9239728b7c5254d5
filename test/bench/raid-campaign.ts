// The win rates of docs/games/raid.md. The Bosses were tuned on seeds under 200,000.
import { margin } from "#shared/engine/contest.ts";
import { range, sum } from "#shared/engine/list.ts";
import { STAGE_IDS } from "#shared/games/raid/campaign/stages.ts";
import { fightOut, isWon, PLAYERS } from "#test/fixtures/campaign.ts";

const FIRST_SEED = 200_000;
const FIGHTS = 400;

console.log(`| Boss | ${Object.keys(PLAYERS).join(" | ")} | Rounds of a win |`);
for (const boss of STAGE_IDS) {
  let rounds = 0;
  const cells = Object.keys(PLAYERS).map((player) => {
    const wins = range(FIGHTS)
      .map((fight) => fightOut(boss, player, FIRST_SEED + fight))
      .filter(isWon);
    if (player === "normal") rounds = sum(wins.map(({ round }) => round)) / wins.length;
    const share = wins.length / FIGHTS;
    return `${Math.round(100 * share)} ± ${Math.ceil(100 * margin(share, FIGHTS))}`;
  });
  console.log(`| \`${boss}\` | ${cells.join(" | ")} | ${rounds.toFixed(1)} |`);
}
