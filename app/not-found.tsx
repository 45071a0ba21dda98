"use client";

import { SearchX } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { HOME_PATH } from "@/components/client/home-path";
import { Notice } from "@/components/ui/notice";

export default function NotFound(): ReactNode {
  const t = useTranslations();
  return (
    <Notice icon={SearchX} title={t("problems.noPage")}>
      <Link href={HOME_PATH}>{t("shell.home")}</Link>
    </Notice>
  );
}
