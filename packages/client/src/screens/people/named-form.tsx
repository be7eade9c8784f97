import { LIMITS } from "@feverline/protocol/limits";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { Form } from "react-aria-components";
import { useSharedMutation } from "../../connection/api.ts";
import { useMe, useSetName } from "../../connection/me.ts";
import { useServerFacts } from "../../connection/server-facts.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Notice } from "../../ui/controls/states.tsx";
import { TextField } from "../../ui/controls/text-field.tsx";
import { t } from "./messages.ts";
import { SignedOut } from "./signed-out.tsx";

interface NamedFormProps {
  /** The words on the button. */
  action: string;
  /** Runs once the server knows who is asking. It leads away from the form, which takes no second press. */
  onSubmit?: (passphrase: string | undefined) => unknown;
  /** It opens a table or a campaign, for which a server may want its passphrase. */
  creates?: boolean;
  children?: ReactNode;
}

/** A form for anything that needs a person: it asks for a name, or offers the one already given. */
export function NamedForm({ action, onSubmit, creates, children }: NamedFormProps): ReactElement {
  const { data: me } = useMe();
  const setName = useSetName();
  const mutation = useSharedMutation();
  const [typed, setTyped] = useState<string>();
  const [passphrase, setPassphrase] = useState<string>();
  const { needsPassphrase } = useServerFacts();
  // A second click can come before the first has been drawn as pending, or while the next page is loading.
  const isSent = useRef(false);
  const name = typed ?? me?.name ?? "";

  const submit = async (): Promise<void> => {
    try {
      if (name !== me?.name) await setName(name);
      await onSubmit?.(passphrase);
    } catch (error) {
      isSent.current = false;
      throw error;
    }
  };

  return (
    <Form
      className="stack"
      onSubmit={(submission) => {
        submission.preventDefault();
        if (!isSent.current) mutation.mutate(submit);
        isSent.current = true;
      }}
    >
      <SignedOut />
      <TextField
        label={t("name")}
        hint={t("name.hint")}
        value={name}
        onChange={setTyped}
        maxLength={LIMITS.nameLength}
        autoComplete="nickname"
        validate={(text) => (text.trim() ? null : t("name.missing"))}
      />
      {children}
      {creates && needsPassphrase && (
        <TextField
          label={t("passphrase")}
          hint={t("passphrase.hint")}
          type="password"
          autoComplete="off"
          value={passphrase ?? ""}
          onChange={setPassphrase}
        />
      )}
      {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
      <Button type="submit" variant="primary" isPending={mutation.isPending}>
        {action}
      </Button>
    </Form>
  );
}
