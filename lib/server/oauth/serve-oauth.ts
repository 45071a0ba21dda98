import { MCP_PATH, mcpUrl, OAUTH_SCOPE, publicOrigin, RESOURCE_METADATA_PATH } from "@/lib/core/auth/grants";
import type { Services } from "@/lib/core/services";
import { AUTHORIZE_PATH, CONSENT_PATH, isWellKnownPath } from "@/lib/server/middleware/oauth-paths";
import type { GatePage } from "@/lib/server/middleware/refuse";
import { askConsent } from "./consent";
import { createProvider } from "./provider";

// A browser holds every redirect that follows a form to `form-action`, and the last of these leads to the client.
const PAGE_POLICY = "default-src 'self'; script-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'";

/** Answers under `/oauth/` and `/.well-known/`. */
export async function openOAuth(services: Services): Promise<GatePage> {
  const provider = await createProvider(services);
  const serveProvider = provider.callback();
  const issuer = new URL(publicOrigin(services.access));
  const resourceMetadata = JSON.stringify({
    resource: mcpUrl(services.access),
    authorization_servers: [issuer.origin],
    scopes_supported: [OAUTH_SCOPE],
    bearer_methods_supported: ["header"],
  });

  return async (request, response, url) => {
    // The library builds its addresses from these, which a proxy may leave out and a caller may make up.
    request.headers["x-forwarded-host"] = issuer.host;
    request.headers["x-forwarded-proto"] = issuer.protocol.slice(0, -1);
    response.setHeader("content-security-policy", PAGE_POLICY);
    if (url.pathname === AUTHORIZE_PATH) {
      // Clients ask for no scope, or for ones of their own. Each is told in the answer which it got.
      url.searchParams.set("scope", OAUTH_SCOPE);
      request.url = url.pathname + url.search;
    }
    if ([RESOURCE_METADATA_PATH, RESOURCE_METADATA_PATH + MCP_PATH].includes(url.pathname))
      response.writeHead(200, { "content-type": "application/json" }).end(resourceMetadata);
    else if (url.pathname.startsWith(`${CONSENT_PATH}/`)) await askConsent(services, provider, request, response, url);
    else if (
      isWellKnownPath(url.pathname) &&
      !/^\/[^/]+\/(oauth-authorization-server|openid-configuration)$/.test(url.pathname)
    )
      response.writeHead(404).end();
    else await serveProvider(request, response);
  };
}
