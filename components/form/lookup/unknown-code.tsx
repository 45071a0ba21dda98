import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import type { UnknownCode } from "@/components/form/state/use-typed-codes";

export function UnknownCodeText({ code, lookup }: UnknownCode): ReactNode {
  const t = useTranslations("lookup");
  const title = lookup.title[useLocale()];
  return t.rich("unknown", { title, code: () => <bdi>{code}</bdi> });
}
