// Every sound is made here, from waves and noise. No file is fetched.

/** One part of a sound. Times are in seconds and pitches in hertz. */
export interface Stroke {
  /** Noise passes through a band round the pitch. */
  wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  start: number;
  length: number;
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  /** From 0 to 1. */
  level: number;
  /** The time that it takes to swell. Without it, the stroke is struck. */
  swell?: number;
}

export type Tune = readonly Stroke[];

/** The wave, then the level of each harmonic from the first, then how many beats a note rings for. */
const INSTRUMENTS = {
  bell: ["sine", [0.3, 0, 0.09, 0.04], 4],
  harp: ["triangle", [0.34, 0.08], 3],
  flute: ["sine", [0.36, 0.07], 1.6],
  brass: ["sawtooth", [0.36], 1.6],
} as const;

const MIDDLE_C = 261.63;

/** Notes are semitones above middle C, and null is a rest. The last is held. */
export function melody(
  instrument: keyof typeof INSTRUMENTS,
  beat: number,
  notes: readonly (number | null)[],
): Tune {
  const [wave, harmonics, ring] = INSTRUMENTS[instrument];
  return notes.flatMap((note, index) =>
    harmonics.flatMap((level, harmonic): Stroke[] => {
      if (note === null || level === 0) return [];
      const pitch = MIDDLE_C * 2 ** (note / 12) * (harmonic + 1);
      const length = beat * (index === notes.length - 1 ? ring + 2 : ring);
      return [{ wave, start: index * beat, length, pitch, level, swell: ring < 2 ? 0.025 : 0 }];
    }),
  );
}

export function lengthOf(tune: Tune): number {
  return Math.max(...tune.map(({ start, length }) => start + length));
}

const hisses = new WeakMap<BaseAudioContext, AudioBuffer>();

function hissOf(audio: BaseAudioContext): AudioBuffer {
  const known = hisses.get(audio);
  if (known) return known;
  const buffer = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  let seed = 1;
  buffer.getChannelData(0).forEach((_, index, samples) => {
    seed = (seed * 48271) % 0x7fffffff;
    samples[index] = seed / 0x40000000 - 1;
  });
  hisses.set(audio, buffer);
  return buffer;
}

/** An exponential ramp cannot reach zero. */
const SILENCE = 0.004;
/** A stroke that began at full level would click. */
const LEAST_SWELL = 0.003;

export function perform(tune: Tune, output: AudioNode, semitonesUp = 0): void {
  const audio = output.context;
  const detune = 100 * semitonesUp;
  for (const { wave, start, length, pitch, to = pitch, level, swell = 0 } of tune) {
    const [from, until] = [audio.currentTime + start, audio.currentTime + start + length];
    const voice =
      wave === "noise"
        ? new BiquadFilterNode(audio, { type: "bandpass", detune })
        : new OscillatorNode(audio, { type: wave, detune });
    voice.frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(to, until);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(level, from + Math.max(swell, LEAST_SWELL))
      .exponentialRampToValueAtTime(SILENCE, until);
    voice.connect(envelope).connect(output);
    const source =
      voice instanceof OscillatorNode
        ? voice
        : new AudioBufferSourceNode(audio, { buffer: hissOf(audio), loop: true });
    if (source !== voice) source.connect(voice);
    source.start(from);
    source.stop(until);
  }
}
