import { parseArgs } from "node:util";
import { check } from "#shared/engine/check.ts";
import { GAMES } from "#shared/games/registry.ts";
import { recordSchema } from "#shared/protocol/record.ts";
import { verify as verifyRecord } from "#shared/table/verify.ts";
import { type CliCommand, onlyArgument, UsageError } from "./command.ts";
import { readJsonFile } from "./files.ts";

function run(args: string[]): void {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { strict: { type: "boolean", default: false } },
  });
  const path = onlyArgument(positionals, "FILE");
  const checked = check(recordSchema, readJsonFile(path));
  if ("problem" in checked) throw new UsageError(`${path} is not a record: ${checked.problem}`);
  const record = checked.value;
  const game = GAMES.get(record.game);
  if (!game) throw new UsageError(`${path} is a record of an unknown game, "${record.game}"`);

  const verification = verifyRecord(game, record);
  if (verification.result === "failed") throw new UsageError(verification.problem);
  const verdict =
    verification.result === "verified"
      ? `Verified: the seed matches its commitment, and all ${record.moves.length} moves and the outcome hold.`
      : `Not replayed. The seed matches its commitment, but could not replay the moves: they follow ${game.id} rules ${record.rules}, and these are rules ${game.rules}.`;
  if (values.strict && verification.result !== "verified") throw new UsageError(verdict);
  console.log(verdict);
}

export const verify: CliCommand = {
  usage: "verify FILE [--strict]",
  summary: "Replay a finished table's record, and check its seed, moves and outcome",
  details: `  FILE      the JSON from /api/tables/ID/record
  --strict  fail unless every move was replayed, as those of earlier rules cannot be`,
  run,
};
