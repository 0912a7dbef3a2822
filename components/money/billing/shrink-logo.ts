import { LONGEST_LOGO } from "@/lib/money/billing/billing";

/** A logo prints about 25 mm wide, and this is 300 dots to the inch and more. */
const LONGEST_SIDE = 320;
/** Every bill carries its logo to a phone, so it should be well under the limit. */
const LIGHT = LONGEST_LOGO / 4;

/** A PNG data address, or a JPEG one for a picture too detailed for that. Null for a file that is no picture. */
export async function shrinkLogo(file: File): Promise<string | null> {
  // Unlike a bitmap, an image element also reads SVG.
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  const isPicture = await image.decode().then(
    () => image.naturalWidth > 0,
    () => false,
  );
  URL.revokeObjectURL(image.src);
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d");
  if (!isPicture || !context) return null;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  canvas.width = Math.ceil(image.naturalWidth * scale);
  canvas.height = Math.ceil(image.naturalHeight * scale);
  // JPEG would make what is transparent black.
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = canvas.toDataURL("image/png");
  return png.length <= LIGHT ? png : canvas.toDataURL("image/jpeg", 0.8);
}
