import { useMutation } from "@tanstack/react-query";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { IconButton } from "@/components/ui/button";
import styles from "./clients.module.css";
import { FileButton } from "./file-button";
import { Mistake } from "./mistake";

interface Props {
  title: string;
  accepts: string[];
  /** The name of the file that was taken. */
  name?: string;
  /** Fails for a wrong file, and the earlier one then stays. */
  take(file: File): Promise<void>;
  onRemove(): void;
  children?: ReactNode;
}

export function FileField({ title, accepts, name, take, onRemove, children }: Props): ReactNode {
  const t = useTranslations("clients.files");
  const taking = useMutation({ mutationFn: take });
  function remove(): void {
    taking.reset();
    onRemove();
  }
  return (
    <section className={styles.file} aria-label={title}>
      <div className={styles.buttons}>
        <h3>{title}</h3>
        <FileButton label={t("choose")} accepts={accepts} isPending={taking.isPending} onFile={taking.mutate} />
        <bdi>{name}</bdi>
        {name && <IconButton icon={X} label={t("remove")} onPress={remove} />}
      </div>
      <Mistake problem={taking.error} />
      {children}
    </section>
  );
}
