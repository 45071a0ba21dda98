import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { MODEL_KEY, startModelServer } from "@/testing/model-server";
import { quickIf } from "./support/sample";
import { callsOn, expectStream, rowAt } from "./support/screen";
import { test as base, expect } from "./support/test";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  model: async ({}, use) => {
    const model = await startModelServer();
    await use(model);
    model.close();
  },
});

const NEWEST_ORDER = {
  name: "query_records",
  input: {
    form: "ORDERS",
    where: [{ field: "CUSTNAME", op: "eq", value: "10023" }],
    order_by: [{ field: "ORDNAME", direction: "desc" }],
    limit: 1,
  },
};

const NEW_PHONE = {
  name: "update_record",
  input: { form: "CUSTOMERS", key: { CUSTNAME: "10023" }, values: { PHONE: "03-5550000" }, dry_run: false },
};

const messagesIn = (language, file) => JSON.parse(readFileSync(`messages/${language}/${file}.json`, "utf8"));

function chatOn(page, language) {
  const words = messagesIn(language, "chat");
  const box = page.getByRole("region", { name: words.title });
  const input = box.getByRole("textbox");
  return {
    words,
    box,
    input,
    replies: page.getByRole("region", { name: messagesIn(language, "conversation").reply.model }),
    stops: page.getByRole("region", { name: messagesIn(language, "conversation").stopped }),
    press: (name) => box.getByRole("button", { name }).click(),
    async ask(question) {
      await input.fill(question);
      await expect(box.getByRole("button", { name: words.send })).toBeEnabled();
      await input.press("Enter");
    },
  };
}

for (const [language, api, roleMenu, sales] of [
  ["he", "anthropic", /^תפקיד/, /מכירות/],
  ["en", "openai", /^Role/, /sales/i],
] as const) {
  test(
    `a model reads, replies, goes on after an approval, and stops (${language}, ${api})`,
    quickIf(language === "he"),
    async ({ startApp, model, page }) => {
      const app = await startApp({ env: model.env(api) });
      const hosts = new Set();
      page.on("request", (request) => hosts.add(new URL(request.url()).origin));
      await app.open(page, `/forms/ORDERS?lang=${language}`);
      await expectStream(page, "live");
      const { words, box, replies, stops, ask, press } = chatOn(page, language);
      await expect(box).toContainText(`${words.live}test-model`);
      await press(roleMenu);
      await page.getByRole("menuitemradio", { name: sales }).click();

      let finish: (value?: unknown) => void;
      const hold = new Promise((resolve) => {
        finish = resolve;
      });
      model.queue({ calls: [NEWEST_ORDER] }, ({ results }) => ({
        text: `**${results[0].rows[0].ORDNAME}** ![chart](${model.url}/chart.png)`,
        hold,
      }));
      await ask("The newest order of 10023?");
      await expect(replies).toContainText("chart");
      await expect(replies).toHaveAttribute("aria-busy", "true");
      finish();
      await expect(replies).toHaveAttribute("aria-busy", "false");
      const { ORDNAME } = model.requests[1].results[0].rows[0];
      const order = rowAt(page, { parents: [], form: "ORDERS", key: { ORDNAME } });
      await expect(order).toHaveAttribute("data-touched", "read");
      await expect(box).toContainText(/200.+40.+ERP/);

      model.queue(
        { calls: [NEW_PHONE] },
        { text: "Please approve." },
        ({ results }) => ({ calls: [{ name: "get_write", input: { write_id: results.at(-1).write_id } }] }),
        ({ results }) => ({ text: `The phone is now ${results.at(-1).record.PHONE}.` }),
      );
      await ask("Change their phone");
      await expect(box.getByRole("status")).toHaveText(words.status.waiting);
      await callsOn(page)
        .last()
        .getByRole("button", { name: messagesIn(language, "writes").approve, exact: true })
        .click();
      await expect(replies.last()).toContainText("The phone is now 03-5550000.");

      await replies.first().getByRole("link", { name: ORDNAME }).click();
      await expect(order).toBeVisible();

      model.queue({ text: "This will take long", hold: new Promise(() => {}) });
      await ask("Tell me everything");
      await expect(replies.last()).toContainText("This will take long");
      await press(words.stopButton);
      await expect(stops).toContainText(words.stop.stopped);

      expect([...hosts]).toEqual([app.origin]);
      const { violations } = await new AxeBuilder({ page }).include("[data-chat]").analyze();
      expect(violations).toEqual([]);
    },
  );
}

test("a refused key is explained and never shown, and New meeting ends the chat", async ({ startApp, model, page }) => {
  const app = await startApp({ env: model.env("anthropic") });
  await app.open(page, "/forms/ORDERS?lang=he");
  const { words, box, replies, stops, ask, press } = chatOn(page, "he");
  model.queue({ status: 401, text: `Wrong key ${MODEL_KEY}` }, { text: "שלום", hold: new Promise(() => {}) });
  await ask("בוקר טוב");
  await expect(stops).toContainText(words.stop.keyRefused);
  await press(words.retry);
  await expect(replies).toContainText("שלום");
  expect((await page.content()) + app.output()).not.toContain(MODEL_KEY);

  await page.evaluate(() => fetch("/api/meeting", { method: "POST" }));
  await expect(replies).toHaveCount(0);
  await expect(box.getByRole("button", { name: words.newChat })).toBeDisabled();
});

test("a form that opens late leaves the keyboard in the chat box", async ({ startApp, model, page }) => {
  const app = await startApp({ env: model.env("openai") });
  const { input } = chatOn(page, "en");
  // Not its subform, which is asked for while the typing goes on.
  await page.route(
    /\/api\/form\?/,
    async (route) => {
      await expect(input).toHaveValue("How many");
      await route.continue();
    },
    { times: 1 },
  );
  await app.open(page, "/forms/ORDERS?lang=en");
  await input.fill("How many");
  await expect(page.locator("[data-address]").first()).toBeVisible();
  await page.keyboard.type(" orders?");
  await expect(input).toHaveValue("How many orders?");
});

test("a viewer who is not signed in cannot spend the model's tokens", async ({ startApp, model, page }) => {
  const app = await startApp({ env: model.env("openai") });
  await page.goto(`${app.origin}/forms/ORDERS?lang=en`);
  await expect(chatOn(page, "en").input).toBeDisabled();
  const data = { action: "ask", role: "reader", question: "Hello" };
  expect((await page.request.post(`${app.origin}/api/chat`, { data, headers: { origin: app.origin } })).ok()).toBe(
    false,
  );
  expect(model.requests).toEqual([]);
});

test("a model and its key are typed on the screen, and the key never comes back", async ({ startApp, model, page }) => {
  const app = await startApp();
  await app.open(page, "/forms/ORDERS?lang=he");
  const { words, box, press, ask, replies } = chatOn(page, "he");
  const dialog = page.getByRole("dialog", { name: words.model.title });
  const save = () => dialog.getByRole("button", { name: words.model.save, exact: true }).click();
  await press(words.setup.off);
  await save();
  await expect(dialog).toContainText(words.fault.noKey);
  await dialog.getByText(words.model.providers.other).click();
  await dialog.getByLabel(words.model.url).fill(model.url);
  await dialog.getByLabel(words.model.key).fill(MODEL_KEY);
  await dialog.getByLabel(words.model.name).fill("test-model");
  await save();

  let endThought = () => {};
  const hold = new Promise((resolve) => {
    endThought = resolve;
  });
  model.queue({ thought: "Hmm.", calls: [NEWEST_ORDER], hold }, { text: "שלום" });
  await ask("מה נשמע?");
  await expect(box.getByRole("status")).toContainText(words.status.thinking);
  endThought();
  await expect(replies).toContainText("שלום");
  expect(model.requests[0].headers.authorization).toContain(MODEL_KEY);

  await press(words.model.title);
  await expect(dialog.getByLabel(words.model.key)).toHaveAttribute("placeholder", words.model.keyKept);
  expect(await page.content()).not.toContain(MODEL_KEY);
  for (const route of ["chat", "chat/model", "lab"]) {
    const answer = await (await page.request.get(`${app.origin}/api/${route}`)).text();
    expect([answer.includes("test-model"), answer.includes(MODEL_KEY)]).toEqual([true, false]);
  }
  await dialog.getByRole("button", { name: words.model.remove }).click();
  await expect(box).toContainText(words.setup.off);
});
