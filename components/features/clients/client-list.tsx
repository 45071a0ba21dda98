"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { Button } from "@/components/ui/button";
import { Loading } from "@/components/ui/loading";
import { Page } from "@/components/ui/page";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { Card } from "./client-card";
import styles from "./clients.module.css";
import { FileButton } from "./file-button";
import { Mistake } from "./mistake";
import { toUpload } from "./upload";

export function ClientList(): ReactNode {
  const t = useTranslations("clients");
  const router = useRouter();
  const { data, error, refetch } = useQuery({
    queryKey: ["clients"],
    queryFn: () => api.clients.get(),
    refetchOnMount: "always",
  });
  const add = useMutation({
    mutationFn: async (file: File) => api["clients/file"].post(await toUpload(file, "client")),
    onSuccess: () => refetch(),
  });
  if (error) return <ProblemNotice problem={error} onRetry={() => refetch()} />;
  if (!data) return <Loading />;
  return (
    <Page title={t("title")} intro={t("intro")}>
      <div className={styles.buttons}>
        <Button variant="primary" onPress={() => router.push("/clients/new")}>
          <Plus />
          {t("new.title")}
        </Button>
        <FileButton label={t("addFromFile")} accepts={[".zip"]} isPending={add.isPending} onFile={add.mutate} />
        <span role="status" className={styles.good}>
          {add.isSuccess && t("added")}
        </span>
      </div>
      <Mistake problem={add.error} />
      <ul className={styles.cards}>
        {data.clients.map((client) => (
          <Card
            key={client.id}
            client={client}
            state={client.id === data.open ? "open" : "closed"}
            hasTwin={data.clients.some((other) => other !== client && other.name?.en === client.name?.en)}
          />
        ))}
      </ul>
      {data.archived.length > 0 && (
        <details className={styles.archive}>
          <summary>{t("archived", { count: data.archived.length })}</summary>
          <ul className={styles.cards}>
            {data.archived.map((client) => (
              <Card key={client.id} client={client} state="archived" />
            ))}
          </ul>
        </details>
      )}
    </Page>
  );
}
