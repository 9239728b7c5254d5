import { afterAll, beforeAll, describe, test } from "vitest";
import { LISTINGS } from "#client/games/registry.ts";
import { audit as alphabetAudit } from "#test/fixtures/alphabet/audit.ts";
import { alphabet } from "#test/fixtures/alphabet/rules.ts";
import { LAWS } from "./laws.ts";
import { checkReach, reachOf } from "./reach.ts";
import { traceAll } from "./trace.ts";

const audited = [[{ game: alphabet }, alphabetAudit]];
for (const { id, load } of LISTINGS) {
  audited.push([await load(), (await import(`../audits/${id}.ts`)).audit]);
}

for (const [client, audit] of audited) {
  const { game } = client;
  const reached = new Map();
  for (const options of audit.options) {
    describe(`${game.id} with ${JSON.stringify(options).slice(0, 100)}`, () => {
      let traces = [];
      beforeAll(() => {
        traces = traceAll(game, audit, options);
      });
      afterAll(() => {
        reached.set(options, reachOf(traces));
        traces = [];
      });
      for (const [name, law] of Object.entries(LAWS)) test(name, () => law(traces, client));
    });
  }

  test(`${game.id} is traced through every phase and secret that its audit names`, () => {
    const reach = (options) => reached.get(options) ?? reachOf(traceAll(game, audit, options));
    checkReach(game, audit, audit.options.flatMap(reach));
  });
}
