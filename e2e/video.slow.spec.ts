import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { maskPage } from "@/lib/features/video/mask-page";
import { masksFor } from "@/lib/features/video/masks";
import { canEncodeH264 } from "@/lib/features/video/programs";
import { startSpeechServer } from "@/testing/speech-server";
import en from "../messages/en/shell.json" with { type: "json" };
import { installedChromium } from "../scripts/chromium.js";
import { cleanEnv, MAIN, outcomeOf, runCommand } from "./support/command";
import { expect, test } from "./support/test";

const scenario = (rows: number) => `version: 1
title: Short
steps:
  - caption: Galil Tools <b>& co
  - call: query_records
    with: { form: CUSTOMERS, where: [{ field: CUSTNAME, op: eq, value: "10023" }], fields: [ECUSTDES] }
    expect: { rows.size: ${rows} }
`;

const SECOND = `version: 1
title: "A=1; #2"
steps:
  - ask: Ask about Galil Tools.
  - reply: "It is **Galil** Tools.\\n\\n- One"
`;

/** A folder that holds a short scenario, and the temporary folder of the commands that are run in it. */
function studio(rows = 1) {
  const folder = test.info().outputPath("studio");
  const at = (name: string) => join(folder, name);
  const temporary = mkdtempSync(join(tmpdir(), "film-"));
  scratch.push(temporary);
  mkdirSync(folder);
  writeFileSync(at("short.yaml"), scenario(rows));
  return {
    at,
    files: () => readdirSync(folder).sort(),
    env: { TMPDIR: temporary },
    leftovers: () => readdirSync(temporary),
  };
}

const scratch: string[] = [];
test.afterEach(() => {
  for (const folder of scratch.splice(0)) rmSync(folder, { recursive: true, force: true });
});

const needsFfmpeg = async () =>
  test.skip(!(await canEncodeH264()), "Films are read with ffmpeg, which is not installed.");

function probe(file: string) {
  const asked = ["-v", "error", "-of", "json", "-show_streams", "-show_format", "-show_chapters", file];
  const { streams, format, chapters } = JSON.parse(execFileSync("ffprobe", asked, { encoding: "utf8" }));
  return { ...streams[0], chapters, seconds: Number(format.duration) };
}

/** From 0 to 255. The title card is dark, and the app is light. */
function brightnessAt(file: string, seconds: number) {
  const onePixel = "-frames:v 1 -vf scale=1:1:flags=area -pix_fmt gray -f rawvideo -".split(" ");
  return execFileSync("ffmpeg", ["-v", "error", "-ss", String(seconds), "-i", file, ...onePixel])[0];
}

test("a scenario becomes a 1080p H.264 film with captions, and replaces last month's", async () => {
  await needsFfmpeg();
  const { at, files, env, leftovers } = studio();
  writeFileSync(at("demo.mp4"), "old");
  const { code, stdout, stderr } = await runCommand(
    ["record", at("short.yaml"), "--out", at("demo.mp4"), "--json"],
    env,
  );
  expect(code, stderr).toBe(0);
  expect(stderr).toContain("Preparing");
  const film = probe(at("demo.mp4"));
  expect(film).toMatchObject({
    codec_name: "h264",
    pix_fmt: "yuv420p",
    width: 1920,
    height: 1080,
    r_frame_rate: "25/1",
  });
  // The film's length follows from its words, on any machine.
  expect(film.seconds).toBe(9.76);
  expect(JSON.parse(stdout)).toMatchObject({ file: at("demo.mp4"), codec: "h264", seconds: 9.76, warnings: [] });
  const bytes = readFileSync(at("demo.mp4"));
  expect(bytes.indexOf("moov")).toBeLessThan(bytes.indexOf("mdat"));
  expect(brightnessAt(at("demo.mp4"), 0.5)).toBeLessThan(90);
  expect(brightnessAt(at("demo.mp4"), 7)).toBeGreaterThan(170);
  expect(readFileSync(at("demo.vtt"), "utf8")).toBe(
    "WEBVTT\n\n00:00:02.320 --> 00:00:09.760\nGalil Tools &lt;b&gt;&amp; co\n",
  );
  expect(files()).toEqual(["demo.mp4", "demo.vtt", "short.yaml"]);
  expect(leftovers()).toEqual([]);
});

test("without ffmpeg the film is WebM and says so; it can be square, Hebrew and masked", async () => {
  await needsFfmpeg();
  const { at, files, env } = studio();
  // Some systems start the browser through a script, which needs the other programs.
  mkdirSync(at("bin"));
  for (const name of readdirSync("/usr/bin"))
    if (!name.startsWith("ff")) symlinkSync(`/usr/bin/${name}`, at(`bin/${name}`));
  const { code, stdout, stderr } = await runCommand(
    ["record", at("short.yaml"), "--out", at("demo.mp4"), "--shape", "square", "--lang", "he", "--mask", "ecustdes"],
    { ...env, PATH: at("bin"), CHROMIUM_PATH: installedChromium() ?? "" },
  );
  expect(code, stderr).toBe(0);
  expect(stderr).toContain("so the film is WebM");
  expect(stdout).toContain(at("demo.webm"));
  expect(files()).toEqual(["bin", "demo.vtt", "demo.webm", "short.yaml"]);
  const film = probe(at("demo.webm"));
  expect(film).toMatchObject({ codec_name: "vp9", width: 1080, height: 1080 });
  expect(film.seconds).toBeCloseTo(9.76, 1);
  expect(brightnessAt(at("demo.webm"), 0.5)).toBeLessThan(90);
  expect(brightnessAt(at("demo.webm"), 7)).toBeGreaterThan(170);
  // The caption names the customer before any call has read it.
  expect(readFileSync(at("demo.vtt"), "utf8")).toContain("\n\u200f••••• &lt;b&gt;&amp; co\n");
});

/** How loud the soundtrack is over a tenth of a second, from 0 to 1. */
function loudnessAt(file: string, seconds: number) {
  const asked = ["-v", "error", "-i", file, "-ss", String(seconds), ..."-t 0.1 -ac 1 -f s8 -".split(" ")];
  return Math.max(...new Int8Array(execFileSync("ffmpeg", asked))) / 127;
}

for (const extension of ["mp4", "webm"]) {
  test(`chapters are spoken, each step waits for its voice, and no masked value is sent (${extension})`, async () => {
    await needsFfmpeg();
    const { at, env } = studio();
    writeFileSync(at("second.yaml"), SECOND);
    writeFileSync(at("client.yaml"), 'version: 1\npresenter: { name: Dana Levi, phone: "050-123-4567" }');
    const speech = await startSpeechServer((input) => ({ seconds: input.startsWith("Ask") ? 9 : 1 }));
    const film = at(`demo.${extension}`);
    const subjects = extension === "mp4" ? [at("second.yaml"), at("short.yaml")] : [at("second.yaml")];
    const flags = ["--narrate", "--shape", "square", "--profile", at("client.yaml"), "--json"];
    const mask = extension === "mp4" ? ["--mask", "ECUSTDES"] : [];
    const { code, stdout, stderr } = await runCommand(["record", ...subjects, "--out", film, ...flags, ...mask], {
      ...env,
      ...speech.env,
    }).finally(speech.close);
    expect(code, stderr).toBe(0);

    // The question is spoken for 9 seconds, and the reply's voice begins only after a breath.
    const [, asked] = /00:00:([\d.]+) -->/.exec(readFileSync(at("demo.vtt"), "utf8")).map(Number);
    const heard = [0.5, asked - 0.3, asked + 0.3, asked + 8.7, asked + 9.15, asked + 9.8];
    expect(heard.map((seconds) => loudnessAt(film, seconds) > 0.1)).toEqual([true, false, true, true, false, true]);
    const { seconds, chapters } = JSON.parse(stdout);
    expect(probe(film).seconds).toBeCloseTo(seconds, 0);
    expect(brightnessAt(film, seconds - 6)).toBeGreaterThan(150);
    expect(brightnessAt(film, seconds - 1), "the closing card").toBeLessThan(90);
    if (extension === "webm") return;

    // Only the second chapter reads the name that the first one says.
    expect(speech.requests.map(({ input }) => input)).toEqual([
      "A=1; #2",
      "Ask about hidden.",
      "It is hidden.\nOne",
      "Short",
      "hidden <b>& co",
    ]);
    expect(probe(film).chapters.map(({ tags, start_time }) => [tags.title, Number(start_time)])).toEqual([
      ["A=1; #2", 0],
      ["Short", chapters[1].start],
    ]);
    expect(brightnessAt(film, chapters[1].start + 0.5), "the second title").toBeLessThan(90);
  });
}

test("a masked value is in no frame of the grid or the panel", async ({ app, agent, page }) => {
  const input = { form: "CUSTOMERS", key: { CUSTNAME: "10023" }, fields: ["CUSTDES", "ECUSTDES"] };
  const result = await agent.call("get_record", input);
  const form = { fields: ["CUSTDES", "PHONE"].map((name) => ({ name })) };
  await app.open(page, "/forms/CUSTOMERS?lang=en");
  const phones = page.locator("[role=gridcell][data-field=PHONE]");
  await expect(phones.filter({ hasText: /\d/ }).first()).toBeVisible();
  await expect(page.getByRole("log")).toContainText(result.record.CUSTDES);

  await maskPage(page, masksFor(["CUSTDES", "PHONE"], { calls: [{ result }], forms: [form] }));
  const watcher = await page.evaluateHandle((name) => {
    const seen = { frames: 0, leaks: 0 };
    const look = () => {
      seen.frames++;
      // biome-ignore lint/performance/useDomNodeTextContent: only what is drawn counts
      if (document.body.innerText.includes(name)) seen.leaks++;
      requestAnimationFrame(look);
    };
    look();
    return seen;
  }, result.record.CUSTDES);
  await agent.call("query_records", {
    form: "ORDERS",
    where: [{ field: "CDES", op: "eq", value: result.record.CUSTDES }],
    limit: 2,
  });
  await expect(page.locator("[data-in-focus] [data-field=CDES]").first()).toHaveText("•••••");
  await page.locator("[data-call]").first().locator("[aria-expanded]").click();
  await page.getByRole("tab", { name: "Result" }).click();
  await expect(page.locator("[data-call]").first()).toContainText('"CUSTDES": "•••••"');
  const seen = await watcher.jsonValue();
  expect(seen.frames).toBeGreaterThan(1);
  expect(seen.leaks).toBe(0);

  await page.getByRole("navigation", { name: en.openForms }).getByText("Customers").click();
  await expect(phones.first()).toBeVisible();
  expect((await phones.allInnerTexts()).join("")).toBe("");
});

test("a run is filmed from its log, by its id or from the app's button, and is not executed again", async ({
  app,
  agent,
  page,
}) => {
  await needsFfmpeg();
  const { at } = studio();
  await agent.call("get_record", { form: "CUSTOMERS", key: { CUSTNAME: "10023" }, fields: ["CUSTDES"] });
  await agent.call("count_records", { form: "CUSTOMERS", where: [{ field: "CUSTNAME", op: "eq", value: "10023" }] });
  const log = async () => (await (await page.request.get(`${app.origin}/api/calls`)).json()).calls;
  const before = await log();
  const flags = ["--data-dir", app.dataDir, "--out", at("run.mp4"), "--shape", "square"];
  const { code, stderr } = await runCommand(["record", String(before[0].run), ...flags, "--mask", "CUSTDES"]);
  expect(code, stderr).toBe(0);
  expect(probe(at("run.mp4"))).toMatchObject({ codec_name: "h264", width: 1080, height: 1080 });
  const captions = readFileSync(at("run.vtt"), "utf8").replace(/\p{Cf}/gu, "");
  expect(captions).toMatch(/\nRead customer 10023 \(•••••\)\n\n.*\nCounted /);

  await app.open(page, "/runs?lang=en");
  await page.getByRole("button", { name: "Make a video" }).click();
  await page.getByText("Square, for a phone").click();
  await page.getByRole("button", { name: "Record" }).click();
  await expect(page.getByRole("dialog").getByRole("progressbar")).toBeVisible();
  const link = page.getByRole("link", { name: "Download the video" });
  await link.waitFor({ timeout: 0 });
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  expect(download.suggestedFilename()).toBe("An agent at work.mp4");
  expect(probe(await download.path()).seconds).toBe(probe(at("run.mp4")).seconds);
  expect(await log()).toEqual(before);
  const asViewer = await fetch(new URL((await link.getAttribute("href")) ?? "", app.origin));
  expect(asViewer.status).toBe(404);
});

test("the gallery's button films a scenario, names a wrong field, and stops", async ({ app, page }) => {
  await app.open(page, "/demo?lang=en");
  await page.getByRole("button", { name: "Make a video" }).first().click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Fields to mask").fill("custdez");
  await dialog.getByRole("button", { name: "Record" }).click();
  await expect(dialog).toContainText("Did you mean CUSTDES", { timeout: 300_000 });
  await dialog.getByLabel("Fields to mask").fill("");
  await dialog.getByRole("button", { name: "Record" }).click();
  await dialog.getByRole("button", { name: "Stop" }).click();
  await expect(dialog.getByRole("button", { name: "Record" })).toBeEnabled({ timeout: 300_000 });
  await expect(dialog).not.toContainText("The video was not made");
});

test("a failed expectation fails the film, and the old one stays", async () => {
  const { at, files, env, leftovers } = studio(2);
  writeFileSync(at("demo.mp4"), "old");
  const { code, stderr } = await runCommand(
    ["record", at("short.yaml"), "--out", at("demo.mp4"), "--shape", "square"],
    env,
  );
  expect(code).toBe(1);
  expect(stderr).toContain("Step 2: rows.size should be 2, but is 1. The scenario failed, so no film was made.");
  expect(readFileSync(at("demo.mp4"), "utf8")).toBe("old");
  expect(files()).toEqual(["demo.mp4", "short.yaml"]);
  expect(leftovers()).toEqual([]);
});

test("Ctrl+C leaves nothing behind", async () => {
  const { at, files, env, leftovers } = studio();
  const args = [MAIN, "record", "morning", "--out", at("demo.mp4"), "--shape", "square"];
  const child = spawn(process.execPath, args, {
    cwd: tmpdir(),
    env: { NODE_ENV: "production", ...cleanEnv(), ...env },
  });
  const outcome = outcomeOf(child);
  child.stderr.on("data", (text) => text.includes("Filming") && child.kill("SIGINT"));
  const { code, stderr } = await outcome;
  expect(code).toBe(1);
  expect(stderr).toMatch(/Stopped before the end\. Nothing was saved\.\n$/);
  expect(files()).toEqual(["short.yaml"]);
  expect(leftovers()).toEqual([]);
  // The browser's command line names its profile, which was in that folder.
  expect(execFileSync("ps", ["-Aww", "-o", "args"], { encoding: "utf8" })).not.toContain(env.TMPDIR);
});

test("what cannot be filmed is said in one line", async () => {
  const { at, files } = studio();
  const out = ["--out", at("demo.mp4")];
  const cases: [string[], Record<string, string>, RegExp][] = [
    [["morning", ...out], { CHROMIUM_PATH: at("chrome") }, /^CHROMIUM_PATH names .*chrome, which does not exist/],
    [["morning", "--out", at("demo.avi")], {}, /ends in \.mp4 or \.webm/],
    [["morning", "--out", at("missing/demo.mp4")], {}, /its folder is missing/],
    [["morning", "--narrate", ...out], {}, /^Narration needs a speech server/],
    [["morning", "mornin", ...out], {}, /^There is no scenario named mornin/],
    [["mornin", ...out], {}, /^There is no scenario named mornin/],
    [[at("run.json"), ...out], {}, /^There is no file/],
  ];
  for (const [args, env, message] of cases) {
    const { code, stderr } = await runCommand(["record", ...args], env);
    expect([code, stderr.trim().split("\n")]).toEqual([1, [expect.stringMatching(message)]]);
  }
  expect(files()).toEqual(["short.yaml"]);
});
