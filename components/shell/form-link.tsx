import type { ComponentProps, ReactNode } from "react";
import { newLevel } from "@/components/form/state/level";
import { levelUrl } from "@/components/form/state/level-url";
import { openForm } from "@/components/form/state/workspace";

/** Goes to a form's tab as it was left. With a modifier key it is an ordinary link, for a new browser tab. */
export function FormLink({ form, ...props }: { form: string } & ComponentProps<"a">): ReactNode {
  return (
    <a
      {...props}
      href={levelUrl(newLevel(form))}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        openForm(form);
      }}
    />
  );
}
