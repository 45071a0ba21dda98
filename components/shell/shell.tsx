"use client";

import { usePathname, useRouter, useSearchParams } from "next/navigation";
import { type ReactNode, useEffect, useLayoutEffect } from "react";
import { RouterProvider } from "react-aria-components";
import { useMcpOnly } from "@/components/client/mcp-only";
import { usePreferences } from "@/components/client/preferences";
import { Slot, useSlot } from "@/components/client/slots";
import { UnsavedEdits } from "@/components/form/editing/unsaved-edits";
import { UploadBars } from "@/components/form/editing/upload-bars";
import { formInPath } from "@/components/form/state/view-url";
import { followRouter, followUrl, useWorkspace } from "@/components/form/state/workspace";
import styles from "@/components/ui/frame.module.css";
import { isPhone } from "@/components/ui/is-phone";
import { Caption } from "@/components/viewer/panel/caption";
import { FormTabs } from "./form-tabs";
import { LiveSource } from "./live-source";
import { ModuleMenu } from "./module-menu";
import { OpenForms } from "./open-forms";
import { PageMenu } from "./page-menu";
import { PanelDock } from "./panel-dock";
import { StatusBars } from "./status-bars";
import { TopBar } from "./top-bar";

/** Open forms live here and not in their page, so that they outlast navigation. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const router = useRouter();
  const pathname = usePathname();
  const search = useSearchParams();
  const mcpOnly = useMcpOnly();
  const hasOwnFrame = useSlot("ownFrame").some((path) => pathname.startsWith(path));
  const onForm = useWorkspace(({ active }) => active !== undefined) || formInPath(pathname) !== undefined;

  // These two change whenever the router has navigated.
  useEffect(followRouter, [pathname, search]);
  useEffect(() => {
    addEventListener("popstate", followUrl);
    return () => removeEventListener("popstate", followUrl);
  }, []);

  // On a phone, whoever opens a page came for the page.
  useLayoutEffect(() => {
    if (mcpOnly && isPhone()) usePreferences.setState({ panelFolded: true });
  }, [mcpOnly]);

  if (hasOwnFrame) return children;

  return (
    <RouterProvider navigate={router.push}>
      <LiveSource>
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
              <Slot name="Footer" />
            </main>
            <PanelDock />
          </div>
        </div>
      </LiveSource>
    </RouterProvider>
  );
}
