import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const RATE = 22_050;

/** A tone, with the endless length that a server gives a WAV file which it streams. */
function tone(seconds: number) {
  const samples = Int16Array.from({ length: seconds * RATE }, (_, at) => 12_000 * Math.sin(at / 8));
  const head = Buffer.alloc(44, 0xff);
  head.write("RIFF");
  head.write("WAVEfmt ", 8);
  for (const [at, value] of [16, 0x1_0001, RATE, 2 * RATE, 0x10_0002].entries()) head.writeUInt32LE(value, 16 + 4 * at);
  head.write("data", 36);
  return Buffer.concat([head, Buffer.from(samples.buffer)]);
}

interface Answer {
  seconds?: number;
  status?: number;
  /** In place of the sound. */
  text?: string;
}

/** A loopback server that answers as OpenAI's `/audio/speech` does. */
export async function startSpeechServer(answer: (input: string) => Answer = () => ({})) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    requests.push({ path: request.url, authorization: request.headers.authorization, ...body });
    const { seconds = 1, status = 200, text } = answer(body.input);
    response.writeHead(status, { "retry-after-ms": "0" }).end(text ?? tone(seconds));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    requests,
    env: { SHOWROOM_SPEECH_URL: `http://127.0.0.1:${server.address().port}/v1` },
    close: () => server.close().closeAllConnections(),
  };
}
