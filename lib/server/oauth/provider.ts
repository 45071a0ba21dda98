import { generateKeyPair } from "node:crypto";
import { promisify } from "node:util";
import Provider, { type ClientMetadata, errors } from "oidc-provider";
import { mcpUrl, OAUTH_SCOPE, publicOrigin } from "@/lib/core/auth/grants";
import { newSecret } from "@/lib/core/auth/secrets";
import { isLoopback } from "@/lib/core/odata/tenant";
import type { Services } from "@/lib/core/services";
import { escapeHtml } from "@/lib/core/text/escape-html";
import { noticePage } from "@/lib/server/middleware/notice-page";
import { AUTHORIZE_PATH, CONSENT_PATH } from "@/lib/server/middleware/oauth-paths";
import { createAdapter } from "./adapter";
import { fetchPublic } from "./public-fetch";

const MINUTE = 60;
const DAY = 24 * 60 * MINUTE;
const GRANT_TYPES = ["authorization_code", "refresh_token"];
const MOST_FETCHED_BYTES = 64 * 1024;

/** Programs list all that they can do anywhere. What this server lacks is left out, and not held against them. */
function fitClient(metadata: ClientMetadata): void {
  metadata.scope = undefined;
  if (Array.isArray(metadata.grant_types))
    metadata.grant_types = metadata.grant_types.filter((type) => GRANT_TYPES.includes(type));
  const targets = [metadata.redirect_uris].flat().map((uri) => URL.parse(String(uri)));
  if (targets.some((url) => url?.protocol === "http:" && !isLoopback(url.hostname)))
    throw new errors.InvalidClientMetadata("redirect_uris must use https, or be on the loopback address");
}

/** The authorization server. It knows one resource and one scope, and issues no ID token. */
export async function createProvider({
  access,
  database,
  people,
}: Pick<Services, "access" | "database" | "people">): Promise<Provider> {
  const resource = mcpUrl(access);
  // The library needs a signing key, though nothing here is signed.
  const { privateKey } = await promisify(generateKeyPair)("rsa", { modulusLength: 2048 });
  const provider = new Provider(publicOrigin(access), {
    adapter: (model) => createAdapter(database, model),
    jwks: { keys: [privateKey.export({ format: "jwk" })] },
    cookies: { keys: [newSecret()] },
    routes: {
      authorization: AUTHORIZE_PATH,
      token: "/oauth/token",
      registration: "/oauth/register",
      revocation: "/oauth/revoke",
      jwks: "/oauth/jwks",
    },
    interactions: { url: (_, { uid }) => `${CONSENT_PATH}/${uid}` },
    scopes: [OAUTH_SCOPE],
    responseTypes: ["code"],
    pkce: { required: () => true },
    // A native client may come back to any loopback port or to a scheme of its own. Earlier MCP clients state no type.
    clientDefaults: { application_type: "native", grant_types: GRANT_TYPES },
    clientAuthMethods: ["none", "client_secret_basic", "client_secret_post", "private_key_jwt"],
    extraClientMetadata: { properties: ["scope"], validator: (_, _key, _value, metadata) => fitClient(metadata) },
    clientBasedCORS: () => false,
    findAccount: (_, id) => people.get(id) && { accountId: id, claims: () => ({ sub: id }) },
    issueRefreshToken: (_, client) => client.grantTypeAllowed("refresh_token"),
    rotateRefreshToken: true,
    expiresWithSession: () => false,
    ttl: {
      AccessToken: 60 * MINUTE,
      RefreshToken: 60 * DAY,
      Grant: 365 * DAY,
      Interaction: 30 * MINUTE,
      Session: MINUTE,
    },
    fetch: fetchPublic,
    fetchResponseBodyLimits: { jwks_uri: MOST_FETCHED_BYTES, sector_identifier_uri: MOST_FETCHED_BYTES },
    features: {
      registration: { enabled: true, issueRegistrationAccessToken: false },
      clientIdMetadataDocument: { enabled: true, ack: "draft-03" },
      revocation: { enabled: true, allowedPolicy: (_, client, token) => token.clientId === client.clientId },
      resourceIndicators: {
        enabled: true,
        defaultResource: () => resource,
        useGrantedResource: () => true,
        getResourceServerInfo(_, asked) {
          if (URL.parse(asked)?.href.replace(/\/$/, "") !== resource) throw new errors.InvalidTarget();
          return { scope: OAUTH_SCOPE, audience: resource, accessTokenFormat: "opaque" };
        },
      },
      devInteractions: { enabled: false },
      dPoP: { enabled: false },
      pushedAuthorizationRequests: { enabled: false },
      rpInitiatedLogout: { enabled: false },
      userinfo: { enabled: false },
    },
    renderError(context, { error, error_description: description = error }) {
      context.type = "html";
      context.body = noticePage("oauth_failed", `<p><code dir="ltr">${escapeHtml(description)}</code></p>`);
    },
  });
  provider.proxy = true;
  provider.on("server_error", (_, error) => console.error(error));
  return provider;
}
