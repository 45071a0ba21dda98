import { expect, test, vi } from "vitest";
import { CALLBACK, startPilotServer } from "@/testing/pilot-server";

const ID = "https://program.test/client.json";

// The real one reaches only the public internet, which no test does.
vi.mock("./public-fetch", () => ({
  fetchPublic: async () =>
    Response.json({
      client_id: ID,
      client_name: "Published program",
      redirect_uris: [CALLBACK],
      grant_types: ["authorization_code", "refresh_token", "urn:ietf:params:oauth:grant-type:device_code"],
      token_endpoint_auth_method: "none",
    }),
}));

test("a client with a metadata document needs no registration, and the document must be its own", async () => {
  const { oauth, addPerson, ping } = await startPilotServer();
  const dana = addPerson("Dana", "reader", { language: "en" });
  const page = await dana.send((await oauth.authorize(dana, ID)).headers.get("location"));
  expect(await page.text()).toMatch(/Published program.*published by .program\.test/s);
  const { access_token } = await oauth.exchange(ID, (await oauth.consent(dana, ID)).code);
  expect((await ping(access_token)).status).toBe(200);
  expect((await oauth.authorize(dana, "https://other.test/client.json")).status).toBe(400);
});
