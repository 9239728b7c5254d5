import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { Caller } from "#test/fixtures/caller.ts";
import { runProgram, scratch, serve } from "./kit.ts";

/** As a user's shell would be: npm passes its own settings down to the scripts that it runs. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|NODE_ENV|VITEST)/.test(name),
  ),
);

async function must(cwd, program, ...args) {
  const { code, stdout, stderr } = await runProgram(program, args, { cwd, env });
  expect(code, stderr).toBe(0);
  return stdout;
}

/** A copy of the working tree as git sees it, so that packing cannot disturb the build under test. */
async function checkout() {
  const folder = scratch();
  const files = await must(
    ".",
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  );
  for (const file of files.split("\0").filter((name) => name && existsSync(name)))
    cpSync(file, join(folder, file));
  return folder;
}

async function expectInstalls(source) {
  const folder = join(scratch(), "club");
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{"type":"module"}');
  await must(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source);
  const server = await serve({ bin: join(folder, "node_modules/.bin/tablee") });
  const table = await new Caller(server.origin).playing(["human", "normal"]);
  const bin = join(folder, "node_modules/.bin/tablee");
  await must(folder, bin, "backup", "copy", "--data", server.data);
  await table.play();
  await must(folder, bin, "restore", "copy", "--data", server.data);
  expect((await table.see()).status).toBe("playing");
  await table.play();
  expect((await table.see()).status).toBe("finished");
  expect(await (await fetch(server.origin)).text()).toContain("<title>Tablée</title>");
  return folder;
}

test("installed from its tarball, tablee serves a raid and its client is typed", async () => {
  const source = await checkout();
  await must(
    source,
    "npm",
    "ci",
    "--ignore-scripts",
    "--prefer-offline",
    "--no-audit",
    "--no-fund",
  );
  await must(source, "npm", "pack");
  const folder = await expectInstalls(join(source, "tablee-0.1.0.tgz"));

  const use =
    'import type { Snapshot } from "tablee/client";\nexport const status: Snapshot["status"] = "asleep";';
  writeFileSync(join(folder, "use.ts"), use);
  const flags = ["--noEmit", "--skipLibCheck", "--module", "nodenext", "use.ts"];
  const { stdout } = await runProgram(resolve("node_modules/.bin/tsc"), flags, { cwd: folder });
  expect(stdout).toMatch(/^use.ts.*'"asleep"' is not assignable[^\n]*\n$/);
});

test("installed from a git URL, tablee serves a raid", async () => {
  const source = await checkout();
  await must(source, "git", "init", "--quiet");
  await must(source, "git", "add", ".");
  await must(
    source,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@localhost",
    "commit",
    "--quiet",
    "-m",
    "Copy",
  );
  await expectInstalls(`git+file://${source}`);
});
