import { useMutation, useQueryClient } from "@tanstack/react-query";
import { FileX, Upload } from "lucide-react";
import type { ReactNode } from "react";
import { FileTrigger } from "react-aria-components";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { readRecording, WrongFile } from "@/lib/features/replay/file";

export function ImportRun(): ReactNode {
  const t = useTranslations("replay.import");
  const queries = useQueryClient();
  const { mutate, error, isPending, variables } = useMutation({
    mutationFn: async (file: File) => api.replays.post(readRecording(new Uint8Array(await file.arrayBuffer()))),
    onSuccess: () => queries.invalidateQueries({ queryKey: ["replays"] }),
  });
  return (
    <>
      <div>
        <FileTrigger onSelect={(files) => files?.[0] && mutate(files[0])}>
          <Button isPending={isPending}>
            <Upload />
            {t("open")}
          </Button>
        </FileTrigger>
      </div>
      {error instanceof WrongFile ? (
        <Notice icon={FileX} tone="danger" layout="bar" title={t("failed", { name: variables?.name ?? "" })}>
          {t(`faults.${error.fault}`)} <bdi dir="ltr">{error.detail}</bdi>
        </Notice>
      ) : (
        error && <ProblemNotice problem={error} layout="bar" />
      )}
    </>
  );
}
