import { MAX_LOGO_KILOBYTES } from "@/lib/core/policy/branding";
import { type Colors, findLogoColors } from "./logo-colors";
import { checkSize, wrongFile } from "./upload";

export interface Logo {
  /** In base64. */
  png: string;
  colors?: Colors;
}

const SIDES = [512, 384, 256, 192];
const SCRIPT = /<(\w+:)?script\b|\son[a-z]+\s*=|javascript:/i;

export const pngAddress = (png: string): string => `data:image/png;base64,${png}`;

async function decode(file: File): Promise<HTMLImageElement> {
  const text = await file.text();
  const isSvg = /<svg\b/i.test(text.slice(0, 4000));
  if (isSvg && SCRIPT.test(text)) throw wrongFile("logoHasScript", file);
  const image = new Image();
  image.src = URL.createObjectURL(isSvg ? new Blob([file], { type: "image/svg+xml" }) : file);
  try {
    await image.decode();
    return image;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Draws any picture that the browser can show as a small PNG, and finds its colours. */
export async function readLogo(file: File): Promise<Logo> {
  checkSize(file, "logo");
  const image = await decode(file).catch((error: Error) => {
    throw error.name === "Failure" ? error : wrongFile("notPicture", file);
  });
  for (const side of SIDES) {
    const scale = side / Math.max(image.width, image.height);
    const [width = 1, height = 1] = [image.width, image.height].map((length) => Math.ceil(length * scale) || side);
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.drawImage(image, 0, 0, width, height);
    const png = canvas.toDataURL("image/png").replace(/^.*?,/, "");
    if (png.length * 0.75 <= MAX_LOGO_KILOBYTES * 1024)
      return { png, colors: findLogoColors(context.getImageData(0, 0, width, height).data) };
  }
  throw wrongFile("notPicture", file);
}
