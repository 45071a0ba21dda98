import { once } from "node:events";
import { createServer } from "node:http";
import { UnauthorizedError } from "@modelcontextprotocol/sdk/client/auth.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect } from "@playwright/test";
import { agentOn } from "./agent";

/** The official SDK's client, which knows only the address. `signIn` is the person at the browser that it opens. */
export async function connectByOAuth(address: string, fetch, signIn: (url: string) => Promise<void>) {
  const callback = createServer((_, response) => response.end("Connected"));
  await once(callback.listen(0, "127.0.0.1"), "listening");
  const redirectUrl = `http://127.0.0.1:${callback.address().port}/callback`;
  const kept = {};
  const authProvider = {
    redirectUrl,
    clientMetadata: {
      client_name: "Office assistant",
      redirect_uris: [redirectUrl],
      grant_types: ["authorization_code", "refresh_token"],
      token_endpoint_auth_method: "none",
    },
    clientInformation: () => kept.client,
    saveClientInformation: (client) => Object.assign(kept, { client }),
    tokens: () => kept.tokens,
    saveTokens: (tokens) => Object.assign(kept, { tokens }),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: (verifier) => Object.assign(kept, { verifier }),
    redirectToAuthorization: (url) => Object.assign(kept, { url }),
  };
  const transport = () => new StreamableHTTPClientTransport(new URL(address), { authProvider, fetch });
  try {
    const first = transport();
    await expect(agentOn(first)).rejects.toThrow(UnauthorizedError);
    const [[request]] = await Promise.all([once(callback, "request"), signIn(kept.url.href)]);
    await first.finishAuth(new URL(request.url, redirectUrl).searchParams.get("code"));
  } finally {
    callback.close().closeAllConnections();
  }
  return { ...(await agentOn(transport(), "Office assistant")), kept };
}
