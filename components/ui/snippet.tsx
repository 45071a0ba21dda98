import { useMutation } from "@tanstack/react-query";
import { Check, Copy } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import styles from "./snippet.module.css";

export function Snippet({ text }: { text: string }): ReactNode {
  const t = useTranslations("connect.copy");
  const copy = useMutation({ mutationFn: (value: string) => navigator.clipboard.writeText(value) });
  const copied = copy.isSuccess && copy.variables === text;
  return (
    <div className={styles.snippet} dir="ltr">
      <pre>{text}</pre>
      <Button onPress={() => copy.mutate(text)}>
        {copied ? <Check /> : <Copy />}
        <span aria-live="polite">{t(copy.isError ? "failed" : copied ? "done" : "action")}</span>
      </Button>
    </div>
  );
}
