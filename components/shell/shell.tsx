"use client";

import { usePathname, useRouter, useSearchParams } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { RouterProvider } from "react-aria-components";
import { UploadBars } from "@/components/attach/upload-bars";
import { Caption } from "@/components/conversation/caption";
import { PlayerBar } from "@/components/demo/player-bar";
import { UnsavedEdits } from "@/components/editing/unsaved-edits";
import { formInPath } from "@/components/form/level-url";
import { ActivityProvider } from "@/components/panel/activity-provider";
import { REPLAY_PATH } from "@/components/replay/addresses";
import { FormTabs } from "./form-tabs";
import { useMcpOnly } from "./mcp-only";
import { ModuleMenu } from "./module-menu";
import { OpenForms } from "./open-forms";
import { PageMenu } from "./page-menu";
import { PanelDock } from "./panel-dock";
import styles from "./shell.module.css";
import { StatusBars } from "./status-bars";
import { TopBar } from "./top-bar";
import { followRouter, followUrl, useWorkspace } from "./workspace";

/** Open forms live here and not in their page, so that they outlast navigation. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const router = useRouter();
  const pathname = usePathname();
  const search = useSearchParams();
  const mcpOnly = useMcpOnly();
  const onForm = useWorkspace(({ active }) => active !== undefined) || formInPath(pathname) !== undefined;

  // These two change whenever the router has navigated.
  useEffect(followRouter, [pathname, search]);
  useEffect(() => {
    addEventListener("popstate", followUrl);
    return () => removeEventListener("popstate", followUrl);
  }, []);

  // A replay has a frame of its own, in which nothing is live.
  if (pathname.startsWith(REPLAY_PATH)) return children;

  return (
    <RouterProvider navigate={router.push}>
      <ActivityProvider>
        <div className={styles.shell}>
          <header>
            <TopBar />
            {mcpOnly ? <PageMenu /> : <ModuleMenu />}
          </header>
          <div className={styles.work}>
            <main className={styles.main}>
              {!mcpOnly && <FormTabs />}
              <StatusBars />
              <UnsavedEdits />
              <UploadBars />
              <OpenForms hidden={!onForm} />
              {!onForm && <div className={styles.page}>{children}</div>}
              <Caption />
              {!mcpOnly && <PlayerBar />}
            </main>
            <PanelDock />
          </div>
        </div>
      </ActivityProvider>
    </RouterProvider>
  );
}
