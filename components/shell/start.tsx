"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { useMenu } from "@/components/api/forms";
import { HOME_PATH } from "@/components/client/home-path";
import { openForm } from "@/components/form/state/workspace";
import { Loading } from "@/components/ui/loading";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { CatalogGate } from "./catalog-gate";

/** Leads on to the menu's first form, which is not known until the schema has loaded. */
export function Start(): ReactNode {
  const router = useRouter();
  const { data: menu, error, refetch } = useMenu();
  useEffect(() => {
    if (menu?.start) openForm(menu.start);
    else if (menu) router.replace(HOME_PATH);
  }, [menu, router]);
  return <CatalogGate>{error ? <ProblemNotice problem={error} onRetry={refetch} /> : <Loading />}</CatalogGate>;
}
