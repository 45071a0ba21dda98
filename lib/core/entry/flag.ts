/** ט and מ are what the Y and N keys type on a Hebrew layout. */
const YES = /^(y|yes|true|1|ט|כן)$/i;
const NO = /^(n|no|false|0|מ|לא)$/i;

/** Reads yes or no as people and models write it. */
export function readFlag(text: string): "Y" | "N" | undefined {
  if (YES.test(text)) return "Y";
  return NO.test(text) ? "N" : undefined;
}
