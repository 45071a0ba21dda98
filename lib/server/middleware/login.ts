import type { IncomingMessage, ServerResponse } from "node:http";
import { createAttempts } from "@/lib/core/auth/attempts";
import { MIN_PASSWORD_LENGTH } from "@/lib/core/auth/passwords";
import { toLogin } from "@/lib/core/auth/people";
import { INVITATION_PATH, type Person } from "@/lib/core/auth/person";
import { digest } from "@/lib/core/auth/secrets";
import type { Services } from "@/lib/core/services";
import { isSecure, LOGIN_PATH, LOGOUT_PATH } from "./authorize";
import { invitationPage, loginForm } from "./login-pages";
import type { Notice } from "./notice-page";
import { CONSENT_PATH } from "./oauth-paths";
import { type GatePage, readForm, sendHtml, sendNotice } from "./refuse";

/** Only a path of ours, so that a link to the login page cannot lead elsewhere. */
function destination(url: URL, otherwise: string): string {
  const next = URL.parse(url.searchParams.get("next") ?? otherwise, url.origin);
  return next?.origin === url.origin && !next.pathname.startsWith("//") ? next.pathname + next.search : otherwise;
}

function redirect(response: ServerResponse, location: string, cookies: string[]): void {
  response.writeHead(303, { "set-cookie": cookies, location }).end();
}

/** Signing in and out, and setting a password, by their addresses. */
export function createLoginPages({
  access,
  people,
  sessions,
  changes,
}: Pick<Services, "access" | "people" | "sessions" | "changes">): Record<string, GatePage> {
  const attempts = createAttempts();
  // Behind a proxy everyone has one address, so a person's tries are counted by their name.
  const attemptKey = (name: string): string => digest(toLogin(name));

  function startSession({ headers }: IncomingMessage, person: Person): string[] {
    attempts.clear(attemptKey(person.name));
    sessions.end(headers);
    // Whoever is given this browser must not become the operator by signing out. Without a password there is no way back.
    return [sessions.start(person, isSecure(access, headers)), ...(access.hasPassword ? [access.signOut()] : [])];
  }

  const login: GatePage = async (request, response, url) => {
    const needsPerson = destination(url, "/").startsWith(CONSENT_PATH);
    const asksName = people.list().length > 0;
    const takesShared = access.hasPassword && !needsPerson;
    if (!asksName && !takesShared) return sendNotice(response, 401, needsPerson ? "no_people" : "sign_in");
    const form = await readForm(request);
    const [name, password] = [form?.get("name")?.trim() ?? "", form?.get("password") ?? ""];
    const ask = (status: number, notice: Notice): void =>
      sendNotice(response, status, notice, loginForm({ name: asksName ? name : undefined, takesShared }));
    if (!form) return ask(200, asksName ? "name_and_password" : "password");

    const key = name ? attemptKey(name) : (request.socket.remoteAddress ?? "");
    if (!attempts.take(key)) return ask(429, "locked");
    if (name) {
      const person = await people.checkPassword(name, password);
      return person ? redirect(response, destination(url, "/"), startSession(request, person)) : ask(401, "wrong_name");
    }
    const cookie = access.signIn({ password }, isSecure(access, request.headers));
    if (!cookie) return ask(401, asksName ? "wrong_name" : "wrong_password");
    attempts.clear(key);
    redirect(response, destination(url, access.startPage), [cookie, sessions.end(request.headers)]);
  };

  const logout: GatePage = async ({ method, headers }, response, url) => {
    if (method !== "POST") return redirect(response, "/", []);
    const cookie = sessions.find(headers) ? sessions.end(headers) : access.signOut();
    redirect(response, destination(url, "/"), [cookie]);
  };

  // Opening the link uses nothing up, since mail and chat programs open links by themselves.
  const invitation: GatePage = async (request, response, url) => {
    const key = url.searchParams.get("key") ?? "";
    const invited = people.findInvited(key);
    const used = (): void => sendNotice(response, 410, "invitation_used", loginForm({ name: "", action: LOGIN_PATH }));
    if (!invited) return used();
    const form = await readForm(request);
    if (!form) return sendHtml(response, 200, invitationPage(invited));
    const password = form.get("password") ?? "";
    if ([...password].length < MIN_PASSWORD_LENGTH) return sendHtml(response, 400, invitationPage(invited, "tooShort"));
    if (password !== form.get("again")) return sendHtml(response, 400, invitationPage(invited, "differ"));
    const person = await people.accept(key, password);
    if (!person) return used();
    changes.announce("people");
    redirect(response, "/", startSession(request, person));
  };

  return { [LOGIN_PATH]: login, [LOGOUT_PATH]: logout, [INVITATION_PATH]: invitation };
}
