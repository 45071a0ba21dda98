// The same keys, on the English layout and on the standard Hebrew one.
const ENGLISH = "qwertyuiopasdfghjkl;'zxcvbnm,./";
const HEBREW = "/'קראטוןםפשדגכעיחלךף,זסבהנמצתץ.";

/** What the keys would have typed on the other layout: `vznbu,` is הזמנות, and `םרגקרד` is orders. */
export function switchLayout(typed: string): string {
  const [from, to] = /[א-ת]/.test(typed) ? [HEBREW, ENGLISH] : [ENGLISH, HEBREW];
  return [...typed.toLowerCase()].map((char) => to[from.indexOf(char)] ?? char).join("");
}
