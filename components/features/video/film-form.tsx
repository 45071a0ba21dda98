import { useMutation, useQuery } from "@tanstack/react-query";
import { Video, VolumeX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Form, Input, Label, Text, TextField } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { RadioChoice } from "@/components/ui/radio-choice";
import { isFailure } from "@/lib/core/errors/failure";
import { LANGUAGES } from "@/lib/core/text/language";
import type { FilmOrder } from "@/lib/features/video/film-order";
import { fieldsIn, SHAPES } from "@/lib/features/video/options";
import { ChapterChoice } from "./chapter-choice";
import styles from "./video.module.css";

/** Settings that are missing or wrong say in one sentence what to do. */
function SpeechProblem({ error }: { error: Error }): ReactNode {
  const language = useLocale();
  const title = isFailure(error, "invalid_input") && error.localizedMessage?.[language];
  if (!title) return <ProblemNotice problem={error} layout="bar" />;
  return <Notice icon={VolumeX} tone="warning" layout="bar" title={title} />;
}

const VOICES = ["silent", "narrated"] as const;

export function FilmForm({ of, last, busy }: { of: FilmOrder["of"]; last?: FilmOrder; busy: boolean }): ReactNode {
  const t = useTranslations("video");
  const locale = useLocale();
  const [language, setLanguage] = useState(last?.language ?? locale);
  const [shape, setShape] = useState(last?.shape ?? "wide");
  const [masks, setMasks] = useState(last?.masks.join(", ") ?? "");
  const [followedBy, setFollowedBy] = useState(last?.followedBy ?? []);
  const [narrate, setNarrate] = useState(last?.narrate ?? false);
  const speech = useQuery({
    queryKey: ["speech"],
    queryFn: ({ signal }) => api["video/speech"].get(undefined, { signal }),
    enabled: narrate,
    staleTime: 0,
    retry: false,
    // The presenter comes back from editing the settings.
    refetchOnWindowFocus: "always",
  });
  const start = useMutation({
    mutationFn: () => api.video.post({ of, followedBy, language, shape, narrate, masks: fieldsIn(masks) }),
  });
  return (
    <Form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        start.mutate();
      }}
    >
      <RadioChoice
        label={t("language")}
        options={LANGUAGES.map((value) => ({ value, text: t(`languages.${value}`) }))}
        value={language}
        onChange={setLanguage}
      />
      <RadioChoice
        label={t("shape")}
        options={SHAPES.map((value) => ({ value, text: t(`shapes.${value}`) }))}
        value={shape}
        onChange={setShape}
      />
      <RadioChoice
        label={t("voice")}
        options={VOICES.map((value) => ({ value, text: t(`voices.${value}`) }))}
        value={narrate ? "narrated" : "silent"}
        onChange={(voice) => setNarrate(voice === "narrated")}
      />
      {narrate && speech.isSuccess && <p className={styles.note}>{t("voiceHelp", speech.data)}</p>}
      {narrate && speech.error && <SpeechProblem error={speech.error} />}
      <TextField className={styles.field} value={masks} onChange={setMasks}>
        <Label>{t("masks")}</Label>
        <Input dir="ltr" autoComplete="off" spellCheck={false} />
        <Text slot="description">{t("masksHelp")}</Text>
      </TextField>
      <ChapterChoice first={of} chosen={followedBy} onChange={setFollowedBy} />
      {start.error && <ProblemNotice problem={start.error} layout="bar" />}
      <footer>
        {busy && <p>{t("busy")}</p>}
        <Button
          type="submit"
          variant="primary"
          isDisabled={busy || (narrate && !speech.isSuccess)}
          isPending={start.isPending}
        >
          <Video />
          {t("start")}
        </Button>
      </footer>
    </Form>
  );
}
