import { History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { IconButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import type { Address } from "@/lib/core/catalog/address";
import { WRITE_STATUSES } from "@/lib/core/writes/write";
import { JournalList } from "./journal-list";

const REAL = WRITE_STATUSES.filter((status) => status !== "dry_run");

/** A toolbar's button for what was written, or tried, on a row and on the rows under it. */
export function RowHistory({ address }: { address: Address | undefined }): ReactNode {
  const t = useTranslations("writes.history");
  const [row, setRow] = useState<Address>();
  return (
    <>
      <IconButton icon={History} label={t("title")} isDisabled={!address} onPress={() => setRow(address)} />
      <Dialog title={t("title")} isOpen={row !== undefined} onOpenChange={() => setRow(undefined)}>
        {row && <JournalList filter={{ row, statuses: REAL }} empty={t("none")} />}
      </Dialog>
    </>
  );
}
