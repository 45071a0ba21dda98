import { expect, test } from "vitest";
import { parseEnvFile } from "./env";

const CLEAN = 'PRIORITY_USER=דנה\nPRIORITY_PASSWORD="a#b c"\n';

test.each([
  CLEAN,
  `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`,
  "# login\nexport PRIORITY_USER = דנה\u200f  # mine\n\nPRIORITY_PASSWORD='a#b c'",
  Buffer.from(`\uFEFF${CLEAN}`, "utf16le"),
  'set PRIORITY_USER=דנה\nSET "PRIORITY_PASSWORD=a#b c"',
  '$env:priority_user = "דנה"\nsetx PRIORITY_PASSWORD "a#b c"',
])("a .env as people save it reads as a clean one (%#)", (text) => {
  expect(parseEnvFile(Buffer.from(text))).toEqual({ PRIORITY_USER: "דנה", PRIORITY_PASSWORD: "a#b c" });
});

test.each([
  [Buffer.from("PRIORITY_USER=\xE3\xF0\xE4", "latin1"), "Line 1 of .env is not UTF-8"],
  [Buffer.from("A=1\nPRIORITY_PASSWORD=a#b"), "Line 2 of .env has a # in PRIORITY_PASSWORD"],
  [Buffer.from("PRIORITY_PASSWORD=“abc”"), "curly quotes"],
  [Buffer.from('PRIORITY_PASSWORD="abc'), "unclosed quote"],
  [Buffer.from("PRIORITY_URL https://erp.example"), "no = after"],
])("one that would be misread names the cause (%#)", (bytes, cause) => {
  expect(() => parseEnvFile(bytes)).toThrow(cause);
});

test("a model's key, or a setting under a name that is not ours, may be pasted from a terminal too", () => {
  const text = 'set openai_api_key=a\n$env:GEMINI_API_KEY = "b"\nsetx GOOGLE_GENERATIVE_AI_API_KEY c\nset ERP_URL=d';
  expect(parseEnvFile(Buffer.from(text))).toEqual({
    OPENAI_API_KEY: "a",
    GEMINI_API_KEY: "b",
    GOOGLE_GENERATIVE_AI_API_KEY: "c",
    ERP_URL: "d",
  });
});

test("a Windows path keeps its backslashes", () => {
  const path = String.raw`C:\new\root.cer`;
  expect(parseEnvFile(Buffer.from(`PRIORITY_CA_FILE="${path}"`))).toEqual({ PRIORITY_CA_FILE: path });
});
