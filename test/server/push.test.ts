import { expect, onTestFinished, test, vi } from "vitest";
import { Caller } from "#test/fixtures/caller.ts";
import { startPushService } from "#test/fixtures/push-service.ts";
import { scratch, serve } from "./kit.ts";

const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

async function site(settings = {}) {
  const service = await startPushService();
  onTestFinished(service.close);
  const start = () =>
    serve({ ...settings, env: { PUSH_ORIGINS: service.origin, ...settings.env } });
  return { service, start };
}

/** Makes the decisions of whoever is to play, until it is this seat's turn alone. */
async function playUntil(table, seat) {
  while (String((await table.see()).actors) !== String(seat)) await table.play(1);
}

test("a push is signed with keys that outlive a restart, decrypts, and gives nothing away", async () => {
  const { service, start } = await site({ data: scratch(), env: { CONTACT: "host@example.org" } });
  const first = await start();
  const asked = [0, 1, 2].map(() => new Caller(first.origin).request("push"));
  const [{ publicKey }, ...others] = (await Promise.all(asked)).map(({ body }) => body);
  expect(others).toEqual([{ publicKey }, { publicKey }]);
  const request = { game: "harmone", clock: { seconds: 86_400 } };
  const made = await new Caller(first.origin).playing(["human", "human"], request);
  await playUntil(made, 0);
  const phone = service.subscribe(publicKey);
  const { seq } = await made.see();
  const notify = { type: "notify", subscription: phone.subscription, language: "fr" };
  expect(await made.must(made.keys[1], notify)).toEqual({ seq });
  await first.stop();

  const server = await start();
  const caller = new Caller(server.origin);
  const table = caller.known(made.id, made.keys);
  await table.must(table.keys[0], { type: "chat", text: "A typed line" });
  await playUntil(table, 1);
  await until(() => expect(phone.pushes).toHaveLength(1));
  const [{ call, claims, headers }] = phone.pushes;
  const { deadline } = (await table.see()).seats[1];
  const path = `/t/${table.id}`;
  expect(call).toEqual({
    kind: "turn",
    game: "harmone",
    table: table.id,
    path,
    deadline,
    language: "fr",
  });
  expect(claims.sub).toBe("mailto:host@example.org");
  expect(Number(headers.ttl)).toBeLessThanOrEqual(86_400);
  expect(JSON.stringify(headers)).not.toContain(table.id);
  expect(service.faults).toEqual([]);

  await table.must(table.keys[0], { type: "resign" });
  for (const key of [...table.keys, undefined]) await table.see(key);
  expect((await table.record()).status).toBe(200);
  const told = [...caller.heard, first.output(), server.output()].join();
  expect(told).not.toContain(new URL(phone.subscription.endpoint).pathname);
  expect(told).not.toContain(phone.subscription.keys.auth);
});

test("a service that says 410, 429, a redirect or nothing holds up no move", async () => {
  const { service, start } = await site();
  const server = await start();
  const caller = new Caller(server.origin);
  const { publicKey } = (await caller.request("push")).body;
  const table = await caller.playing(["human", "human"], { game: "harmone" });
  await playUntil(table, 0);
  const devices = [410, 429, 307, "nothing"].map((answer) => service.subscribe(publicKey, answer));
  for (const { subscription } of devices)
    await table.must(table.keys[1], { type: "notify", subscription });
  const counts = () => devices.map(({ pushes }) => pushes.length);

  await playUntil(table, 1);
  await until(() => expect(counts()).toEqual([1, 1, 1, 1]));
  await until(() =>
    expect(server.output()).toMatch(/answered 429.*answered 307|answered 307.*answered 429/s),
  );
  await playUntil(table, 0);
  await playUntil(table, 1);
  await until(() => expect(counts()).toEqual([1, 2, 2, 2]));
  expect(service.faults).toEqual([]);
  expect(server.output()).not.toContain("/push/");

  const elsewhere = { ...devices[0].subscription, endpoint: `${server.origin}/api/health` };
  const refused = await table.send(table.keys[1], { type: "notify", subscription: elsewhere });
  expect(refused.status).toBe(400);
  expect(refused.body.error.message).toContain("PUSH_ORIGINS");
});
