import { useMutation, useQueryClient } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Form, Input, Label, TextField } from "react-aria-components";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { Button } from "@/components/ui/button";
import page from "@/components/ui/page.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import type { NewToken } from "@/lib/core/auth/connection";
import styles from "./connect.module.css";
import { RoleChoice } from "./role-choice";

export function TokenForm({ roles, onMade }: { roles: string[]; onMade(token: NewToken): void }): ReactNode {
  const t = useTranslations("connect.tokens");
  const queries = useQueryClient();
  const [holder, setHolder] = useState("");
  const [role, setRole] = useState(roles[0] ?? "");
  const make = useMutation({
    mutationFn: () => api.tokens.post({ holder: holder.trim(), role }),
    onSuccess: async (token) => {
      await queries.invalidateQueries({ queryKey: ["connect"] });
      setHolder("");
      onMade(token);
    },
  });
  return (
    <>
      <Form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          if (!make.isPending) make.mutate();
        }}
      >
        <TextField className={page.field} value={holder} onChange={setHolder}>
          <Label>{t("holder")}</Label>
          <Input placeholder={t("holderExample")} autoComplete="off" />
        </TextField>
        <RoleChoice roles={roles} role={role} onChange={setRole} />
        <Button type="submit" variant="primary" isDisabled={holder.trim() === ""} isPending={make.isPending}>
          <KeyRound />
          {t("make")}
        </Button>
      </Form>
      {make.error && <ProblemNotice problem={make.error} layout="bar" />}
    </>
  );
}
