import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from "react-aria-components";
import { useTranslations } from "use-intl";
import { IconButton } from "./button";
import styles from "./dialog.module.css";

interface Props {
  title: string;
  isOpen: boolean;
  /** For a table of many columns. */
  isWide?: boolean;
  onOpenChange: (isOpen: boolean) => void;
  children: ReactNode;
}

export function Dialog({ title, children, isWide, ...overlay }: Props): ReactNode {
  const t = useTranslations("shell");
  return (
    <ModalOverlay {...overlay} isDismissable className={styles.overlay}>
      <Modal className={styles.modal} data-wide={isWide}>
        <AriaDialog className={styles.dialog}>
          <div className={styles.head}>
            <Heading slot="title">{title}</Heading>
            <IconButton icon={X} label={t("close")} slot="close" />
          </div>
          {children}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
