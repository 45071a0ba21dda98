"use client";

import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Form } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { create } from "zustand";
import { api } from "@/components/api/request";
import { Button } from "@/components/ui/button";
import { Page } from "@/components/ui/page";
import page from "@/components/ui/page.module.css";
import type { Language } from "@/lib/core/text/language";
import { type Login, SHEET_LISTS, type SheetList, type Upload } from "@/lib/features/clients/input";
import styles from "./clients.module.css";
import { Choice, TextInput } from "./fields";
import { FileField } from "./file-field";
import { LoginFields } from "./login-fields";
import type { Colors } from "./logo-colors";
import { LookFields } from "./look-fields";
import { Mistake } from "./mistake";
import { openClient, TRADES } from "./open-client";
import { pngAddress } from "./read-logo";
import { type PreviewedSheet, SheetField } from "./sheet-field";
import { toUpload } from "./upload";

interface Draft extends Partial<Record<SheetList, PreviewedSheet>> {
  name: string;
  language?: Language;
  logo?: string;
  colors?: Colors;
  kind: "simulated" | "tenant";
  trade: (typeof TRADES)[number];
  metadata?: { file: Upload; forms: number };
  login: Login;
}

const EMPTY: Draft = { name: "", kind: "simulated", trade: "tools", login: { address: "", token: "" } };

/** Outside the page, so that a look at another screen loses nothing. */
const useDraft = create<Draft>(() => EMPTY);
const change = (changed: Partial<Draft>): void => useDraft.setState(changed);

function SimulatedFields(): ReactNode {
  const t = useTranslations("clients");
  const draft = useDraft();
  const { trade, metadata } = draft;
  async function takeMetadata(chosen: File): Promise<void> {
    const file = await toUpload(chosen, "metadata");
    change({ metadata: { file, ...(await api["clients/metadata"].post(file)) } });
  }
  return (
    <>
      <Choice
        label={t("new.trade")}
        value={trade}
        options={TRADES.map((one) => [one, t(`trades.${one}`)])}
        onChange={(trade) => change({ trade })}
      />
      <p className={page.muted}>{t("files.intro")}</p>
      {SHEET_LISTS.map((list) => (
        <SheetField
          key={list}
          {...{ list, trade }}
          value={draft[list]}
          onChange={(sheet) => change({ [list]: sheet })}
        />
      ))}
      <FileField
        title={t("files.metadata")}
        accepts={[".xml", ".json", ".txt", ".edmx"]}
        name={metadata?.file.name}
        take={takeMetadata}
        onRemove={() => change({ metadata: undefined })}
      >
        <p role="status" className={metadata ? styles.good : page.muted}>
          {metadata ? t("files.forms", { forms: metadata.forms }) : t("files.metadataHelp")}
        </p>
      </FileField>
    </>
  );
}

export function NewClientForm(): ReactNode {
  const t = useTranslations("clients");
  const router = useRouter();
  const locale = useLocale();
  const draft = useDraft();
  const { name, language = locale, logo, colors, kind, trade, login } = draft;
  const open = useMutation({ mutationFn: openClient });
  const make = useMutation({
    mutationFn() {
      const sheets = SHEET_LISTS.flatMap((list) => draft[list]?.sheet ?? []);
      const erp = kind === "tenant" ? login : { trade, sheets, metadata: draft.metadata?.file };
      return api.clients.post({ name, language, logo, colors, erp });
    },
    onSuccess: ({ id }) => open.mutate(id),
  });
  const isBusy = make.isPending || open.isPending;
  function leave(): void {
    useDraft.setState(EMPTY, true);
    router.push("/clients");
  }
  return (
    <Page title={t("new.title")} intro={t("new.intro")}>
      <Form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          if (!isBusy) make.data ? open.mutate(make.data.id) : make.mutate();
        }}
      >
        <section className={page.section}>
          <h2>{t("look.title")}</h2>
          <TextInput
            label={t("look.name")}
            dir={name ? "auto" : undefined}
            value={name}
            onChange={(name) => change({ name })}
          />
          <LookFields
            {...{ name, language, colors }}
            logo={logo && pngAddress(logo)}
            onLanguage={(language) => change({ language })}
            onLogo={(read) => change({ logo: read?.png, colors: read?.colors })}
            onColors={(colors) => change({ colors })}
          />
        </section>
        <section className={page.section}>
          <h2>{t("new.data")}</h2>
          <Choice
            label={t("new.source")}
            value={kind}
            options={(["simulated", "tenant"] as const).map((one) => [one, t(`new.${one}`)])}
            onChange={(kind) => change({ kind })}
          />
          {kind === "simulated" && <SimulatedFields />}
          {kind === "tenant" && <p className={page.muted}>{t("login.intro")}</p>}
          {kind === "tenant" && <LoginFields login={login} onChange={(login) => change({ login })} />}
        </section>
        {open.error && <p>{t("new.madeNotOpened")}</p>}
        <Mistake problem={make.error ?? open.error} />
        <div className={styles.buttons}>
          <Button type="submit" variant="primary" isPending={isBusy}>
            {t(make.data ? "open" : "new.make")}
          </Button>
          <Button variant="quiet" onPress={leave}>
            {t("cancel")}
          </Button>
          <span role="status" className={page.muted}>
            {isBusy && t("new.working")}
          </span>
        </div>
      </Form>
    </Page>
  );
}
