import { Stethoscope } from "lucide-react";
import { usePathname, useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useJob } from "./job-control";

const PAGE = "/workbench";

function Invitation({ onClose }: { onClose(): void }): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const job = useJob("doctor", api["workbench/doctor"]);
  if (!job.canStart || job.state?.report) return null;
  function check(): void {
    job.start({});
    router.push(`${PAGE}?tab=quirks`);
  }
  const actions = (
    <>
      <Button onPress={check}>{t("workbench.doctor.run")}</Button>
      <Button onPress={onClose}>{t("tenant.later")}</Button>
    </>
  );
  return <Notice layout="bar" icon={Stethoscope} title={t("tenant.unchecked")} actions={actions} />;
}

/** The last step of a first start on a real tenant. */
export function UncheckedBar(): ReactNode {
  const status = useStatus().data;
  const [isClosed, setClosed] = useState(false);
  const isElsewhere = usePathname() !== PAGE;
  const isDue = status?.operator && !status.source.simulated && status.catalog.loaded;
  return isDue && isElsewhere && !isClosed && <Invitation onClose={() => setClosed(true)} />;
}
