type Colour = [red: number, green: number, blue: number];

const COLOUR = /#(?:[0-9a-f]{6}|[0-9a-f]{3})\b/gi;
/** Eyes, teeth and outlines keep their colour. */
const [DARKEST, LIGHTEST] = [0.2, 0.96];

function read(hex: string): Colour {
  const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  const part = (at: number): number => Number.parseInt(digits.slice(at, at + 2), 16) / 255;
  return [part(1), part(3), part(5)];
}

const lightOf = ([red, green, blue]: Colour): number => 0.3 * red + 0.59 * green + 0.11 * blue;

/** Redraws a part in one colour, and keeps its lights and shades. */
export function tinted(drawing: string, tint: string): string {
  const isTinted = (light: number): boolean => light > DARKEST && light < LIGHTEST;
  const lights = (drawing.match(COLOUR) ?? []).map((hex) => lightOf(read(hex))).filter(isTinted);
  const middle = lights.reduce((total, light) => total + light, 0) / lights.length;
  return drawing.replace(COLOUR, (hex) => {
    const light = lightOf(read(hex));
    if (!isTinted(light)) return hex;
    const shift = Math.max(-0.7, Math.min(0.8, (light - middle) * 1.7));
    const mixed = read(tint).map((own) => own + shift * (shift > 0 ? 1 - own : own));
    return `#${mixed
      .map((part) =>
        Math.round(255 * part)
          .toString(16)
          .padStart(2, "0"),
      )
      .join("")}`;
  });
}
