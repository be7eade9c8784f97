import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Archive, ArchiveRestore } from "lucide-react";
import type { ReactElement } from "react";
import { api } from "../../connection/api.ts";
import { IconButton } from "../../ui/controls/button.tsx";
import { Notice } from "../../ui/controls/states.tsx";
import { t } from "./messages.ts";

export function ArchiveButton({
  group,
}: {
  group: { id: string; name: string; archived: boolean };
}): ReactElement {
  const { id: groupId, name, archived } = group;
  const queries = useQueryClient();
  const { mutate, error } = useMutation({
    mutationFn: () => api("setArchived", { groupId, archived: !archived }),
    onSuccess: () => queries.invalidateQueries({ queryKey: ["mine"] }),
  });
  return (
    <>
      {error && <Notice tone="danger">{error.message}</Notice>}
      <IconButton
        label={t(archived ? "unarchive" : "archive", { name })}
        icon={archived ? ArchiveRestore : Archive}
        onPress={() => mutate()}
      />
    </>
  );
}
