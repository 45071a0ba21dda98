import { create } from "zustand";
import { noteRecent } from "@/components/client/preferences";
import type { RevealTarget } from "@/components/viewer/source";
import { type FormViewState, newViewState, revealedIn, type UpdateViewState } from "./view-state";
import { formInPath, viewStateFromUrl, viewUrl } from "./view-url";

/** Browsers refuse more than a few changes of address a second, and a held arrow key makes thirty. */
const URL_DELAY_MS = 150;

interface Workspace {
  tabs: FormViewState[];
  /** Missing on a page that is not a form. */
  active?: string;
}

export const useWorkspace = create<Workspace>(() => ({ tabs: [] }));

let urlTimer: ReturnType<typeof setTimeout> | undefined;
let followedUrl = "";
/** Addresses that the router was told of. It writes each back once it has drawn it, which on a busy page is late. */
const awaitingRouter = new Set<string>();

function findTab(form: string | undefined): FormViewState | undefined {
  return useWorkspace.getState().tabs.find((tab) => tab.form === form);
}

function put(viewState: FormViewState, active: string | undefined): void {
  const { tabs } = useWorkspace.getState();
  const index = tabs.findIndex((tab) => tab.form === viewState.form);
  useWorkspace.setState({ tabs: index < 0 ? [...tabs, viewState] : tabs.with(index, viewState), active });
}

function writeUrl(): void {
  clearTimeout(urlTimer);
  const tab = findTab(useWorkspace.getState().active);
  if (!tab || followedUrl !== location.href) return;
  // Given its own state back, Next's router takes no notice, and so drops no navigation that is under way.
  history.replaceState(history.state, "", viewUrl(tab));
  followedUrl = location.href;
}

/** Through the History API, which Next's router follows without asking the server or moving the focus. */
function show(viewState: FormViewState, step: "pushState" | "replaceState"): void {
  writeUrl();
  const url = new URL(viewUrl(viewState), location.href).href;
  if (url !== location.href) {
    awaitingRouter.add(url);
    history[step](null, "", url);
  }
  followedUrl = location.href;
  put(viewState, viewState.form);
}

/** An address of our own that comes back late is older than the tab, and must not take the cursor back there. */
export function followRouter(): void {
  if (!awaitingRouter.delete(location.href)) {
    followUrl();
    return;
  }
  followedUrl = location.href;
  writeUrl();
}

/** Takes up an address that the browser arrived at: a link, a reload, Back or Forward. */
export function followUrl(): void {
  if (followedUrl === location.href) return;
  awaitingRouter.clear();
  followedUrl = location.href;
  const form = formInPath(location.pathname);
  if (!form) {
    useWorkspace.setState({ active: undefined });
    return;
  }
  const [open, linked] = [findTab(form), viewStateFromUrl(form, location.search)];
  put({ ...(open && viewUrl(open) === viewUrl(linked) ? open : linked), focus: true }, form);
  noteRecent(form);
}

export function updateTab(form: string, ...[change, step]: Parameters<UpdateViewState>): void {
  const tab = findTab(form);
  if (!tab) return;
  const { active } = useWorkspace.getState();
  if (step && active === form) {
    show(change(tab), "pushState");
    return;
  }
  put(change(tab), active);
  clearTimeout(urlTimer);
  urlTimer = setTimeout(writeUrl, URL_DELAY_MS);
}

/** Goes to a form's tab as it was left, opening one if there is none. */
export function openForm(form: string): void {
  // The front page only leads on to a form, so Back must not stop there.
  show(
    { ...(findTab(form) ?? newViewState(form)), focus: true },
    location.pathname === "/" ? "replaceState" : "pushState",
  );
  noteRecent(form);
}

/** Opens the form, walks down through `parents`, and brings in the rows even when they are not loaded. */
export function reveal(target: RevealTarget): void {
  const form = target.parents[0]?.form ?? target.form;
  show(revealedIn(findTab(form), target), useWorkspace.getState().active === form ? "replaceState" : "pushState");
}

/** Shows a form in this state, in place of the one in which its tab was left. */
export function openViewState(viewState: FormViewState): void {
  show({ ...viewState, focus: true }, "pushState");
}

/** Returns false when it closed the last form that was showing, and there is none to go to. */
export function closeForm(form: string): boolean {
  const { tabs, active } = useWorkspace.getState();
  const index = tabs.findIndex((tab) => tab.form === form);
  const neighbour = tabs[index + 1] ?? tabs[index - 1];
  if (active === form && neighbour) openForm(neighbour.form);
  useWorkspace.setState((now) => ({ tabs: now.tabs.filter((tab) => tab.form !== form) }));
  return active !== form || neighbour !== undefined;
}

/** Browsers offer the clipboard only in a secure context. */
export function copyLink(): void {
  writeUrl();
  navigator.clipboard.writeText(location.href);
}
