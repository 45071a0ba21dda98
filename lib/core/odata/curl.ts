import type { Exchange } from "./exchange";
import type { Tenant } from "./tenant";

const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

export function listLoginSettings({ password, app }: Tenant): string[] {
  return [
    ...(password === "PAT" ? ["PRIORITY_TOKEN"] : ["PRIORITY_USER", "PRIORITY_PASSWORD"]),
    ...(app ? ["PRIORITY_APP_ID", "PRIORITY_APP_KEY"] : []),
  ];
}

/** For a POSIX shell. It names the settings that hold the credentials, and never their values, and sends nothing until they are set. */
export function curlCommand(tenant: Tenant, { method, path, body }: Exchange): string {
  const { root, password, app } = tenant;
  const env = listLoginSettings(tenant);
  // A shell does not read .env, and three logins with an empty password lock the user out.
  const check = `: ${env.map((name) => `"\${${name}:?set this variable first}"`).join(" ")} &&\n`;
  return [
    `${check}curl --globoff${method === "GET" ? "" : ` --request ${method}`} ${quoted(new URL(`${root}/${path}`).href)}`,
    password === "PAT" ? '--user "$PRIORITY_TOKEN:PAT"' : '--user "$PRIORITY_USER:$PRIORITY_PASSWORD"',
    ...(app ? ['--header "X-App-Id: $PRIORITY_APP_ID"', '--header "X-App-Key: $PRIORITY_APP_KEY"'] : []),
    ...(path.startsWith("$metadata") ? [] : ["--header 'Accept: application/json'"]),
    ...(body === undefined ? [] : ["--header 'Content-Type: application/json'", `--data-raw ${quoted(body)}`]),
  ].join(" \\\n  ");
}
