import { ON_DEMAND } from "#shared/games/on-demand.ts";
import { type BotTask, think } from "#shared/table/stand-in.ts";

type Request = MessageEvent<{ game: string; task: BotTask }>;

/** Null leaves the thinking to the page, as when the game's script cannot be fetched. */
async function answer({ data }: Request): Promise<unknown> {
  const game = await ON_DEMAND[data.game]?.().catch(() => null);
  return game ? think(game, data.task) : null;
}

addEventListener("message", (request: Request) => {
  answer(request).then((move) => request.ports[0]?.postMessage(move), reportError);
});
