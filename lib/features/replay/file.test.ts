import { expect, test } from "vitest";
import { recordingOf } from "@/testing/recording";
import { readRecording } from "./file";

const recording = recordingOf([0]);
const text = JSON.stringify(recording);

test("a file that was indented and saved with a byte-order mark and CRLF gives the same run", () => {
  const saved = `\ufeff${JSON.stringify(recording, null, 2).replaceAll("\n", "\r\n")}\r\n`;
  expect(readRecording(Buffer.from(saved))).toEqual(recording);
});

test("what a file holds beyond a run is dropped", () => {
  expect(readRecording(Buffer.from(JSON.stringify({ ...recording, token: "secret" })))).toEqual(recording);
});

test.each([
  ["empty", Buffer.from(" \n"), "is empty"],
  ["of UTF-16", Buffer.from(`\ufeff${text}`, "utf16le"), "not UTF-8"],
  ["cut inside a Hebrew letter", Buffer.from(text).subarray(0, Buffer.from(text).indexOf("ק") + 1), "cut short"],
  ["a scenario", Buffer.from("version: 1\nsteps: []"), "not a run exported"],
  ["other JSON", Buffer.from('{"version":1}'), "not a run exported"],
  ["of a later version", Buffer.from(text.replace('"version":1', '"version":2')), "another version"],
  ["wrong in one value", Buffer.from(text.replace('"done"', '"finished"')), "damaged. calls[0].status"],
])("a file that is %s is turned away with its cause", (_, bytes, message) => {
  expect(() => readRecording(bytes)).toThrow(message);
});
