/** A stand-in for the browser's speech, which has no voice on a test machine. */
export async function giveVoices(page, voices) {
  await page.addInitScript((listed) => {
    window.speech = { begun: [], queue: [], longest: 0 };
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    Object.assign(speechSynthesis, {
      getVoices: () => listed,
      cancel: () => window.speech.queue.splice(0),
      // Nothing ever finishes, as with the slowest of voices.
      speak({ text, voice }) {
        if (!text) return;
        window.speech.begun.push({ text, voice: voice.name });
        window.speech.longest = Math.max(window.speech.longest, window.speech.queue.push(text));
      },
    });
  }, voices);
  return {
    now: () => page.evaluate(() => window.speech.queue.join(" | ")),
    all: () => page.evaluate(() => window.speech),
  };
}

export const VOICES = [
  { name: "far away", lang: "en-GB", localService: false, default: true },
  { name: "French", lang: "fr-FR", localService: true },
  { name: "English", lang: "en-US", localService: true },
];

export async function turnOnReading(page) {
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Read aloud" }).click();
  await page.getByRole("button", { name: "Close" }).click();
}
