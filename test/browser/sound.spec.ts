import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { transformWithOxc } from "vite";
import { clientLoader } from "#test/fixtures/through-vite.ts";
import { playHint } from "./hint-driver.ts";
import { expect, test } from "./kit.ts";

const RATE = 44_100;
/** Where the sounds are left, to be listened to. */
const FOLDER = ".reports/sounds";

const decibels = (level) => 20 * Math.log10(level);

function wav(samples) {
  const bytes = samples.length * 2;
  const file = Buffer.alloc(44 + bytes);
  file.write("RIFF....WAVEfmt ");
  file.write("data", 36);
  const fields = {
    4: 36 + bytes,
    16: 16,
    20: 0x10001,
    24: RATE,
    28: RATE * 2,
    32: 0x100002,
    40: bytes,
  };
  for (const [place, value] of Object.entries(fields)) file.writeUInt32LE(value, Number(place));
  for (const [index, sample] of samples.entries()) {
    file.writeInt16LE(Math.round(Math.max(-1, Math.min(1, sample)) * 32_767), 44 + 2 * index);
  }
  return file;
}

/** The level of the loudest twentieth of a second, which is near to what an ear makes of a short sound. */
function loudness(samples) {
  const span = RATE / 20;
  let most = 0;
  for (let start = 0; start < samples.length; start += span / 5) {
    const energy = samples.slice(start, start + span).reduce((sum, each) => sum + each * each, 0);
    most = Math.max(most, Math.sqrt(energy / span));
  }
  return decibels(most);
}

test("each sound is its own, short, and neither faint nor clipped at full volume", async ({
  page,
}) => {
  const vite = await clientLoader();
  const { tunes } = await vite.ssrLoadModule("/test/fixtures/tunes.ts").finally(() => vite.close());
  const { code } = await transformWithOxc(readFileSync("client/ui/synth.ts", "utf8"), "synth.ts");
  mkdirSync(FOLDER, { recursive: true });
  const heard = new Set();
  const lines = [];
  for (const [name, tune] of Object.entries(tunes)) {
    const rendered = await page.evaluate(
      async ([code, tune, rate]) => {
        const { perform } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
        const audio = new OfflineAudioContext(1, 5 * rate, rate);
        perform(tune, audio.destination);
        const all = (await audio.startRendering()).getChannelData(0);
        return all.slice(0, all.findLastIndex((sample) => Math.abs(sample) > 0.001) + 1).join();
      },
      [code, tune, RATE],
    );
    const samples = rendered.split(",").map(Number);
    writeFileSync(`${FOLDER}/${name}.wav`, wav(samples));
    const seconds = samples.length / RATE;
    const peak = decibels(samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0));
    const loud = loudness(samples);
    lines.push(
      `${name}: ${seconds.toFixed(2)} s, peak ${peak.toFixed(1)} dB, ${loud.toFixed(1)} dB`,
    );
    expect.soft(seconds, name).toBeGreaterThan(0.05);
    expect.soft(seconds, name).toBeLessThan(/^(ending|win|lose)/.test(name) ? 3.5 : 1);
    expect.soft(peak, name).toBeLessThan(-1);
    expect.soft(loud, name).toBeGreaterThan(-26);
    expect.soft(loud, name).toBeLessThan(-12);
    heard.add(rendered);
  }
  writeFileSync(`${FOLDER}/levels.txt`, `${lines.join("\n")}\n`);
  expect(heard.size).toBe(lines.length);
});

/** Notes each audio context, whether it was made inside a tap, and the volume of each sound. */
function listen() {
  window.made = [];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.made.push({ audio: this, during: window.event?.type });
    }
  };
  window.volumes = [];
  const connect = GainNode.prototype.connect;
  GainNode.prototype.connect = function (output) {
    if (output instanceof GainNode) window.volumes.push(output.gain.value);
    return connect.call(this, output);
  };
}

test("audio starts inside a tap, starts again after it is stopped, and follows the volume", async ({
  visitor,
}) => {
  const page = await visitor({ screen: "phone", animation: "fast" });
  await page.addInitScript(listen);
  await page.goto("/play/raid");
  const button = (name) => page.getByRole("button", { name, exact: true });
  const state = () => page.evaluate(() => window.made.map(({ audio }) => audio.state));
  const volumes = () => page.evaluate(() => [...new Set(window.volumes.splice(0))]);
  await playHint(page);
  expect(await state(), "while muted").toEqual([]);

  await button("Menu").tap();
  await page.getByLabel("Sounds").check();
  await page.getByLabel("Loud").check();
  await expect.poll(state).toEqual(["running"]);
  expect(await page.evaluate(() => window.made[0].during)).toMatch(
    /^(pointerup|touchend|click|change)$/,
  );
  await page.getByLabel("Soft").check();
  await button("Close").tap();
  await volumes();

  // As iOS does when the screen locks.
  await page.evaluate(() => window.made[0].audio.suspend());
  await playHint(page);
  await expect.poll(state).toEqual(["running"]);
  await playHint(page);
  await expect.poll(volumes).toEqual([expect.closeTo(0.2)]);
});
