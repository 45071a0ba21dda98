import type { IncomingMessage, ServerResponse } from "node:http";
import type Provider from "oidc-provider";
import { errors } from "oidc-provider";
import { OAUTH_SCOPE } from "@/lib/core/auth/grants";
import { cleanText } from "@/lib/core/auth/person";
import type { Services } from "@/lib/core/services";
import { describeAbilities } from "@/lib/features/people/abilities";
import { readForm, sendHtml, sendNotice, sendToLogin } from "@/lib/server/middleware/refuse";
import { consentPage } from "./consent-page";

const MAX_NAME = 60;

/** Asks the person who is signed in whether a program may act for them, and tells the OAuth server their answer. */
export async function askConsent(
  services: Services,
  provider: Provider,
  request: IncomingMessage,
  response: ServerResponse,
  url: URL,
): Promise<void> {
  const interaction = await provider.interactionDetails(request, response).catch((error: unknown) => {
    if (!(error instanceof errors.SessionNotFound)) throw error;
  });
  if (!interaction) return sendNotice(response, 400, "oauth_failed");
  const asked = interaction.params as Record<"client_id" | "redirect_uri" | "resource", string>;
  const client = await provider.Client.find(asked.client_id);
  const target = new URL(asked.redirect_uri);
  const program = cleanText(client?.clientName ?? "").slice(0, MAX_NAME) || target.host || target.protocol;
  const form = await readForm(request);
  const person = services.sessions.find(request.headers);
  if (!person) return sendToLogin(response, url);

  // Somebody else may have signed in since the page was shown.
  if (form?.get("person") !== person.id) {
    const abilities = await describeAbilities(services, person);
    const publisher = URL.parse(asked.client_id)?.host;
    const { company } = services.source();
    return sendHtml(response, 200, consentPage({ person, company, program, publisher, target, abilities, url }));
  }
  if (form.get("answer") !== "allow")
    return provider.interactionFinished(request, response, { error: "access_denied" });
  const grant = new provider.Grant({ accountId: person.id, clientId: asked.client_id });
  grant.addOIDCScope(OAUTH_SCOPE);
  for (const resource of [asked.resource].flat()) grant.addResourceScope(resource, OAUTH_SCOPE);
  const grantId = await grant.save();
  services.grants.nameClient(grantId, program);
  await provider.interactionFinished(request, response, { login: { accountId: person.id }, consent: { grantId } });
  services.changes.announce("people");
}
