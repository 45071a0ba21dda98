import { once } from "node:events";
import { createServer } from "node:http";
import { operate } from "../support/api";
import { runCommand } from "../support/command";
import { expect, test } from "../support/test";
import { lostFacts } from "./released";

const COMMANDS = "start mcp simulator play record lab reset proxy converter doctor probe metadata".split(" ");

/** Flags with the kind of value that they take, their choices, and the names that the help lists below them. */
function listFlags(help: string): string[] {
  return help.split(/\n(?= {2}\S)/).flatMap((entry) => {
    const [, flag, value = ""] = /^ {2}(?:-\w, )?(--[\w-]+)( [<[]\S+)?/.exec(entry) ?? [];
    const choices = /\(choices:([^)]*?)(default:|\))/.exec(entry)?.[1].match(/"[^"]+"/g) ?? [];
    if (flag) return [flag + value.replace(/[^ <>[\].]+/g, "value"), ...choices.map((choice) => `${flag} ${choice}`)];
    return /^ {2}([a-z][\w-]+)/.exec(entry)?.[1] ?? [];
  });
}

test("the released commands take their released flags", async () => {
  const current = {};
  for (const command of [...COMMANDS, "manifest draft", "manifest sign"]) {
    const { code, stdout } = await runCommand([...command.split(" "), "--help"]);
    expect([code, stdout]).toEqual([0, expect.stringContaining(`Usage: priority-showroom ${command} `)]);
    current[command] = listFlags(stdout);
  }
  expect(lostFacts("commands.json", current)).toEqual([]);
});

// The routes' test uses the other released settings.
test("the released settings are read", async ({ startApp }, info) => {
  const tenant = createServer((_, response) => response.writeHead(401).end());
  await once(tenant.listen(0, "127.0.0.1").unref(), "listening");
  const asked = once(tenant, "request");
  const app = await startApp({
    waitForSchema: false,
    env: {
      PRIORITY_URL: `http://127.0.0.1:${tenant.address().port}/odata/Priority/tabula.ini/demo`,
      PRIORITY_TOKEN: "token",
      PRIORITY_APP_ID: "APP",
      PRIORITY_APP_KEY: "key",
      ANTHROPIC_API_KEY: "not a key",
    },
  });
  expect((await asked)[0].headers).toMatchObject({
    authorization: `Basic ${btoa("token:PAT")}`,
    "x-app-id": "APP",
    "x-app-key": "key",
  });
  expect(await operate(app, "GET /api/chat")).toMatchObject({ state: "wrong", fault: "key" });

  const readers = {
    PRIORITY_CALLS_PER_MINUTE: ["reset"],
    SHOWROOM_LOG_DAYS: ["reset"],
    CHROMIUM_PATH: ["record", "morning", "--out", info.outputPath("demo.webm")],
  };
  for (const [name, command] of Object.entries(readers)) {
    const outcome = await runCommand([...command, "--data-dir", info.outputPath("data")], { [name]: "wrong" });
    expect(outcome).toMatchObject({ code: 1, stderr: expect.stringContaining(name) });
  }
});
