import { X509Certificate } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import tls from "node:tls";
import { decodeSavedText } from "@/lib/core/env/saved-text";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";

const PEM = /-----BEGIN CERTIFICATE-----([^-]+)-----END CERTIFICATE-----/g;
const LINUX_STORES = ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt"];

/** The certificates of a file, as PEM. Windows exports DER unless it is told otherwise. */
export function readCertificates(file: string): string[] {
  let bytes: Buffer | undefined;
  try {
    bytes = readFileSync(file);
    const blocks = [...decodeSavedText(bytes).matchAll(PEM)].map(([, text = ""]) => Buffer.from(text, "base64"));
    return (blocks.length > 0 ? blocks : [bytes]).map((der) => new X509Certificate(der).toString());
  } catch {
    throw new Failure(
      "invalid_input",
      localize(`settings.network.${bytes ? "caNone" : "caUnreadable"}`, { file }),
      "A person must correct PRIORITY_CA_FILE.",
    );
  }
}

/** Whom Node trusts, and whom this computer does. Before 22.15 Node cannot read the stores of Windows and macOS. */
export function trustedCertificates(): string[] {
  const { getCACertificates } = tls as { getCACertificates?(store: "system"): string[] };
  const { NODE_EXTRA_CA_CERTS, SSL_CERT_FILE } = process.env;
  const files = [NODE_EXTRA_CA_CERTS ?? "", SSL_CERT_FILE ?? "", ...LINUX_STORES].filter((file) => existsSync(file));
  return [
    ...tls.rootCertificates,
    ...(getCACertificates?.("system") ?? []),
    ...files.flatMap((file) => readFileSync(file, "utf8").match(PEM) ?? []),
  ];
}
