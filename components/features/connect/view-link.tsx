import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { Button } from "@/components/ui/button";
import page from "@/components/ui/page.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { Snippet } from "@/components/ui/snippet";
import type { ConnectInfo } from "@/lib/core/auth/connection";

export function ViewLink({ info: { viewLink, shared } }: { info: ConnectInfo }): ReactNode {
  const t = useTranslations("gate.view");
  const share = useMutation({ mutationFn: () => api["view-link"].post({ on: !viewLink }) });
  return (
    <>
      <p className={page.muted}>
        {t("about")} {!shared && t("localOnly")}
      </p>
      {viewLink && <Snippet text={viewLink} />}
      {share.error && <ProblemNotice problem={share.error} layout="bar" />}
      <div>
        <Button isPending={share.isPending} onPress={() => share.mutate()}>
          {t(viewLink ? "stop" : "make")}
        </Button>
      </div>
    </>
  );
}
