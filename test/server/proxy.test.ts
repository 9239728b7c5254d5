import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { request as plainRequest } from "node:http";
import { request } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { Caller, Follower } from "#test/fixtures/caller.ts";
import { freePort } from "#test/fixtures/server.ts";
import { findProgram, reasonToSkip } from "../../scripts/programs.js";
import { runProgram, scratch, serve } from "./kit.ts";

const DOMAIN = "games.example.org";
const MANUAL = readFileSync("docs/hosting.md", "utf8");
const printed = (kind) => new RegExp(`\`\`\`${kind}\\n(.*?)\`\`\``, "s").exec(MANUAL)[1];

/** Runs the manual's configuration, with only its ports and its certificate's folder changed. */
async function startNginx(folder, inner, triesLeft = 3) {
  const [plain, secure] = [await freePort(), await freePort()];
  const site = printed("nginx")
    .replace("listen 80;", `listen 127.0.0.1:${plain};`)
    .replace("listen 443 ", `listen 127.0.0.1:${secure} `)
    .replace("127.0.0.1:8787", `127.0.0.1:${inner}`)
    .replaceAll(`/etc/letsencrypt/live/${DOMAIN}`, folder);
  expect(site).not.toMatch(/listen (?!127\.0\.0\.1:)/);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http { access_log off; ${temporary.join(" ")}\n${site} }`,
  );
  const nginx = spawn(findProgram("nginx"), ["-p", folder, "-c", "nginx.conf"], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  onTestFinished(() => void nginx.kill("SIGKILL"));
  const log = text(nginx.stderr);
  // It writes this file once it listens.
  const isSettled = () => nginx.exitCode !== null || existsSync(join(folder, "nginx.pid"));
  await expect.poll(isSettled, { timeout: 60_000 }).toBe(true);
  if (nginx.exitCode === null) return { plain, secure };
  // Another test may have taken a port meanwhile.
  if (triesLeft > 0 && /in use|conflicting/.test(await log))
    return startNginx(folder, inner, triesLeft - 1);
  throw new Error(await log);
}

test("the manual's nginx and service flags serve pages, links, limits and sockets over HTTPS", async ({
  skip,
}) => {
  const reason = reasonToSkip("nginx") ?? reasonToSkip("OpenSSL");
  if (reason) skip(reason);
  const folder = scratch();
  const signing = `req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=${DOMAIN} -addext subjectAltName=DNS:${DOMAIN} -keyout privkey.pem -out fullchain.pem`;
  expect((await runProgram("openssl", signing.split(" "), { cwd: folder })).code).toBe(0);
  const flags = /serve --port 8787 --data \S+ (.*)/.exec(printed("ini"))[1].split(" ");
  const server = await serve({ flags, env: { ADMIN_TOKEN: "a-token-for-the-tests" } });
  const { plain, secure } = await startNginx(folder, server.port);
  const tls = { servername: DOMAIN, ca: readFileSync(join(folder, "fullchain.pem")) };
  const send = async (path, { body, headers, ...options } = {}) => {
    const sent = request({
      host: "127.0.0.1",
      port: secure,
      path,
      agent: false,
      headers: { host: DOMAIN, ...headers },
      ...tls,
      ...options,
    });
    const [answer] = await once(sent.end(body), "response");
    return new Response(await text(answer), { status: answer.statusCode, headers: answer.headers });
  };

  const asked = plainRequest({
    host: "127.0.0.1",
    port: plain,
    path: "/lobby",
    agent: false,
    headers: { host: DOMAIN },
  });
  const [moved] = await once(asked.end(), "response");
  expect([moved.statusCode, moved.resume().headers.location]).toEqual([
    301,
    `https://${DOMAIN}/lobby`,
  ]);
  const home = await send("/");
  expect([home.status, home.headers.get("Content-Type")]).toEqual([
    200,
    expect.stringContaining("html"),
  ]);

  const table = await new Caller("", send).playing(["human", "human"]);
  const page = await (await send(`/t/${table.id}`)).text();
  expect(page).toContain(`content="https://${DOMAIN}/previews/raid.jpg"`);
  const frame = await send(`/embed/table/${table.id}`);
  expect(frame.headers.get("Content-Security-Policy")).toContain(`wss://${DOMAIN}`);
  const card = await (await send(`/api/oembed?url=https://${DOMAIN}/t/${table.id}`)).json();
  expect(card.provider_url).toBe(`https://${DOMAIN}`);

  const players = new Map();
  for (const key of table.keys) {
    const socket = new WebSocket(`wss://127.0.0.1:${secure}/api/tables/${table.id}/ws`, {
      ...tls,
      headers: { host: DOMAIN },
    });
    const player = new Follower(socket.on("error", () => undefined));
    await once(socket, "open");
    players.set(key, await player.hello({ key }));
  }
  for (let moves = 0; moves < 4; moves++) {
    const [key, move] = await table.nextMove();
    const { type, seq } = await players.get(key).command(move);
    expect(type).toBe("done");
    for (const player of players.values()) await player.reach(seq);
  }

  // The limit is 30 a minute for each address, and the minute may turn on the way.
  const guess = async (count, options) => {
    const headers = { Authorization: "Bearer guess", "X-Forwarded-For": `192.0.2.${count}` };
    return (await send("/api/admin", { headers, ...options })).status;
  };
  let status = 403;
  for (let count = 1; count <= 62 && status === 403; count++) status = await guess(count);
  expect(status).toBe(429);
  // Only Linux has more than one loopback address.
  if (process.platform === "linux") expect(await guess(1, { localAddress: "127.0.0.2" })).toBe(403);
});
