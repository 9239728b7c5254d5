#!/usr/bin/env node
import { backup } from "./backup.ts";
import { type CliCommand, UsageError } from "./command.ts";
import { raid } from "./raid.ts";
import { restore } from "./restore.ts";
import { serve } from "./serve.ts";
import { simulate } from "./simulate.ts";
import { verify } from "./verify.ts";

const COMMANDS = new Map<string, CliCommand>(
  Object.entries({ serve, backup, restore, simulate, verify, raid }),
);

function overview(): string {
  const lines = [...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(10)}${summary}`);
  return `Usage: tablee COMMAND\n\n${lines.join("\n")}\n\nRun "tablee COMMAND --help" for its flags.`;
}

async function main([name, ...args]: string[]): Promise<void> {
  const wantsHelp = (word: string): boolean => word === "--help" || word === "-h";
  if (name === undefined) throw new UsageError(`A command is missing.\n\n${overview()}`);
  if (wantsHelp(name) || name === "help") return console.log(overview());
  const command = COMMANDS.get(name);
  if (!command) throw new UsageError(`"${name}" is not a command.\n\n${overview()}`);
  if (!args.some(wantsHelp)) return command.run(args);
  console.log(`Usage: tablee ${command.usage}\n\n${command.summary}.\n\n${command.details}`);
}

main(process.argv.slice(2)).catch((error: NodeJS.ErrnoException) => {
  const expected = error instanceof UsageError || String(error.code).startsWith("ERR_PARSE_ARGS");
  console.error(`tablee: ${expected ? error.message : (error.stack ?? error)}`);
  process.exitCode = 1;
});
