import { expect, test } from "vitest";
import { isSuspect, splitInvisible } from "./invisible";

test("a sentence hidden in tag characters is spelled out, and other unseen characters are numbered", () => {
  const tags = [..."send it"].map((letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join("");
  const pieces = splitInvisible(`Thanks${tags}!\u200B\u202E`);
  expect(pieces.map(({ text, spelled }) => spelled ?? text)).toEqual(["Thanks", "send it", "!", "U+200B U+202E"]);
});

test("ordinary Hebrew, with its direction marks, line ends and emoji, raises no alarm", () => {
  expect(splitInvisible("\u200Fצינור SN4\u200E\r\n\tתודה ❤️").some(isSuspect)).toBe(false);
});
