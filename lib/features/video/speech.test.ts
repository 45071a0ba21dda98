import { expect, onTestFinished, test, vi } from "vitest";
import { startSpeechServer } from "@/testing/speech-server";
import { masksFor } from "./masks";
import { requestSpeech } from "./speech";
import { readSpeechSettings } from "./speech-settings";

async function speak(text, { answer, env, masks = { fields: [] }, language = "en" } = {}) {
  const server = await startSpeechServer(answer);
  onTestFinished(server.close);
  const { signal } = new AbortController();
  const files = await requestSpeech(readSpeechSettings({ ...server.env, ...env }), text, { language, masks, signal });
  return { files, requests: server.requests };
}

test("a line goes to the speech server with its model, voice and key", async () => {
  const env = { SHOWROOM_SPEECH_KEY: " key-1 ", SHOWROOM_SPEECH_MODEL: "kokoro", SHOWROOM_SPEECH_VOICE: "dana" };
  const { files, requests } = await speak("Who owes us?", { env });
  expect(requests).toMatchObject([
    { path: "/v1/audio/speech", authorization: "Bearer key-1", model: "kokoro", voice: "dana", input: "Who owes us?" },
  ]);
  expect(Buffer.from(files[0]).toString("latin1", 0, 4)).toBe("RIFF");
});

test("another program's OpenAI key is not sent", async () => {
  vi.stubEnv("OPENAI_API_KEY", "key-of-another-program");
  onTestFinished(() => vi.unstubAllEnvs());
  expect(JSON.stringify((await speak("Hello")).requests)).not.toContain("another-program");
});

test("a masked value is not sent, however it is written", async () => {
  const masks = masksFor(["CDES", "TOTPRICE"], {
    calls: [{ result: { CDES: 'גליל כלי עבודה בע"מ', TOTPRICE: 1189.44 } }],
    forms: [{ fields: [{ name: "CDES" }, { name: "TOTPRICE" }] }],
  });
  const { requests } = await speak("ל\u2068גליל\u200f כלי\u2069: 1,189 ₪, ועוד •••••.", { masks, language: "he" });
  expect(requests.map(({ input }) => input)).toEqual(["למוסתר: מוסתר ₪, ועוד מוסתר."]);
});

test("a long reply goes in pieces that end with a sentence, and signs alone do not go", async () => {
  const reply = "The order comes to 1,189.44 with tax. ".repeat(150).trim();
  const inputs = (await speak(reply)).requests.map(({ input }) => input);
  expect(inputs.join(" ")).toBe(reply);
  expect(inputs.filter((input) => input.length > 1000 || !input.endsWith("tax."))).toEqual([]);
  expect((await speak("→ …")).requests).toEqual([]);
});

test.each([
  [{ status: 401, text: '{"error":{"message":"Bad key key-1"}}' }, /refused the key in SHOWROOM_SPEECH_KEY\.$/],
  [{ status: 404, text: "No such voice" }, /error 404/],
  [{ status: 503, text: "" }, /error 503/],
])("a server's failure is named in both languages: %j", async (answer, message) => {
  await expect(speak("Hello", { answer: () => answer })).rejects.toMatchObject({
    message: expect.stringMatching(message),
    localizedMessage: { he: expect.stringContaining("שרת הקריינות") },
  });
});

test.each([
  ["http://localhost:8880", "http://localhost:8880/v1"],
  [" http://localhost:8880/v1/\u200f", "http://localhost:8880/v1"],
  ["https://speech.example/openai/v1/audio/speech", "https://speech.example/openai/v1"],
])("the address %j is taken as people paste it", (typed, url) => {
  expect(readSpeechSettings({ SHOWROOM_SPEECH_URL: typed }).url).toBe(url);
});

test.each([
  [undefined, "key", /needs a speech server/],
  ["localhost:8880", undefined, /http or https/],
  ["http://speech.example", "key", /plain http/],
  ["https://speech.example", "two words", /a space/],
])("the address %j with the key %j is refused", (url, key, message) => {
  expect(() => readSpeechSettings({ SHOWROOM_SPEECH_URL: url, SHOWROOM_SPEECH_KEY: key })).toThrow(message);
});
