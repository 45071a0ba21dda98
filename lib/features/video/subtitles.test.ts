import { expect, test } from "vitest";
import { formatSubtitles } from "./subtitles";

const footage = (...stills) => stills.map(([frames, caption]) => ({ file: "", frames, caption }));

test("a caption is one cue for as long as it is in the picture", () => {
  expect(formatSubtitles(footage([50, ""], [1, "One"], [24, "One"], [25, ""], [1500, "Two"]), "en")).toBe(
    "WEBVTT\n\n00:00:02.000 --> 00:00:03.000\nOne\n\n00:00:04.000 --> 00:01:04.000\nTwo\n",
  );
});

test("markup and blank lines in a caption stay text, and Hebrew reads from the right", () => {
  expect(formatSubtitles(footage([25, "<b>A&B</b>\r\n\r\n00:09.000 --> שלום"]), "he")).toBe(
    "WEBVTT\n\n00:00:00.000 --> 00:00:01.000\n\u200f&lt;b&gt;A&amp;B&lt;/b&gt; 00:09.000 --&gt; שלום\n",
  );
});
