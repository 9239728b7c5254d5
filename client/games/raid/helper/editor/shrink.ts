/** In pixels: about 200 to the inch on the printed card. */
const WIDTH = 720;
const HEIGHT = 540;
/** In characters. The page's storage holds some five million, for saves and keys too. */
const LONGEST = 200_000;
const QUALITY = 0.85;

function isOpaque(context: CanvasRenderingContext2D): boolean {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  return data.every((value, index) => index % 4 !== 3 || value === 255);
}

function encode(image: ImageBitmap, scale: number): string {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.width * scale));
  canvas.height = Math.max(1, Math.round(image.height * scale));
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser gives no canvas");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  // A browser that cannot write WebP writes PNG, which is see-through too.
  return canvas.toDataURL(isOpaque(context) ? "image/jpeg" : "image/webp", QUALITY);
}

/**
 * A small upright copy of a picture, as a `data:` address. Nothing else of the file is kept, such
 * as where it was taken. Rejects if the browser cannot read the file as a picture.
 */
export async function shrink(file: Blob): Promise<string> {
  const image = await createImageBitmap(file);
  try {
    for (let scale = Math.min(1, WIDTH / image.width, HEIGHT / image.height); ; scale *= 0.8) {
      const picture = encode(image, scale);
      if (picture.length <= LONGEST) return picture;
    }
  } finally {
    image.close();
  }
}
