import { type Command, commandSchema } from "#shared/protocol/commands.ts";
import { type Failure, fail } from "#shared/protocol/errors.ts";
import { readAs } from "#shared/protocol/read.ts";
import { tidyName } from "#shared/text/names.ts";

/** What a new table would refuse of its first players. Asked first, so that none is made for nothing. */
export function whyUnseatable(commands: readonly Command[]): Failure | null {
  for (const command of commands) {
    const read = readAs(commandSchema, command);
    if ("error" in read) return read;
    if (command.type === "sit" && tidyName(command.name) === null) {
      return fail("invalid", "name: this would show nothing", "name_refused");
    }
  }
  return null;
}
