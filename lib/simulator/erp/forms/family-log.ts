import { type BookEntry, currentDetails } from "../books";
import { defineForm, plain } from "../form";

const FAMILY_LOGPART = defineForm<BookEntry>({
  name: "FAMILY_LOGPART",
  key: "PARTNAME",
  columns: "PARTNAME:22 TYPE:1 PARTDES:59 STATDES:12 PART:int",
  list: ({ parts }, { given }) => plain(parts.filter(({ family }) => family?.id === given?.FAMILY).map(currentDetails)),
});

export const FAMILY_LOG = defineForm<BookEntry>({
  name: "FAMILY_LOG",
  key: "FAMILYNAME",
  columns: "FAMILYNAME:8* FAMILYDESC:32 EFAMILYDES:32 SELLFLAG:1 INACTIVE:1 FAMILY:int#",
  list: ({ families }) =>
    plain(
      families.map(({ id, code, name, english }) => ({
        FAMILY: id,
        FAMILYNAME: code,
        FAMILYDESC: name,
        EFAMILYDES: english ?? null,
        SELLFLAG: "Y",
      })),
    ),
  subforms: [FAMILY_LOGPART],
});
