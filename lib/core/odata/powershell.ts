import { listLoginSettings } from "./curl";
import type { Exchange } from "./exchange";
import type { Tenant } from "./tenant";

// PowerShell takes curly quotes for quotes too.
const quoted = (text: string): string => `'${text.replace(/['‘’‚‛]/g, "$&$&")}'`;

/**
 * As `curlCommand`, for Windows PowerShell and PowerShell 7. It is one block, so that a failed check stops what was pasted
 * after it. The bodies pass as bytes, since Windows PowerShell would take them for Latin-1.
 */
export function powerShellCommand(tenant: Tenant, { method, path, body }: Exchange): string {
  const { root, password, app } = tenant;
  const login =
    password === "PAT" ? "$env:PRIORITY_TOKEN + ':PAT'" : "$env:PRIORITY_USER + ':' + $env:PRIORITY_PASSWORD";
  const headers = [
    `Authorization = 'Basic ' + [Convert]::ToBase64String($utf8.GetBytes(${login}))`,
    ...(app ? ["'X-App-Id' = $env:PRIORITY_APP_ID", "'X-App-Key' = $env:PRIORITY_APP_KEY"] : []),
    ...(path.startsWith("$metadata") ? [] : ["Accept = 'application/json'"]),
  ];
  const request = [
    `Method = ${quoted(method)}`,
    `Uri = ${quoted(new URL(`${root}/${path}`).href)}`,
    `Headers = @{ ${headers.join("; ")} }`,
    ...(body === undefined ? [] : ["ContentType = 'application/json'", `Body = $utf8.GetBytes(${quoted(body)})`]),
  ];
  return `& { ${listLoginSettings(tenant).map(quoted).join(", ")} | ForEach-Object { if (-not [Environment]::GetEnvironmentVariable($_)) { throw "Set \`$env:$_ first" } }
  $utf8 = [Text.Encoding]::UTF8
  $request = @{
    ${request.join("\n    ")}
  }
  $utf8.GetString((Invoke-WebRequest @request -UseBasicParsing -MaximumRedirection 0).RawContentStream.ToArray())
}`;
}
