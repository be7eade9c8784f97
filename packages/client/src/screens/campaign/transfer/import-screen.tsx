import { Upload } from "lucide-react";
import { type ReactElement, useState } from "react";
import { FileTrigger } from "react-aria-components";
import { useLocation } from "wouter";
import { api } from "../../../connection/api.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Name } from "../../../ui/controls/name.tsx";
import { Page } from "../../page/page.tsx";
import { NamedForm } from "../../people/named-form.tsx";
import { t } from "./messages.ts";
import { readExport } from "./read-export.ts";

export default function ImportScreen(): ReactElement {
  const [, navigate] = useLocation();
  const [file, setFile] = useState<File>();

  const send = async (passphrase: string | undefined): Promise<void> => {
    if (!file) throw new Error(t("import.missing"));
    const { id } = await api("importCampaign", { file: await readExport(file), passphrase });
    navigate(`/campaigns/${id}`, { replace: true });
  };

  return (
    <Page title={t("import.title")} width="narrow">
      <div>
        <h1>{t("import.title")}</h1>
        <p className="soft">{t("import.lead")}</p>
      </div>
      <div className="panel">
        <NamedForm action={t("import")} onSubmit={send} creates>
          <div className="row">
            <FileTrigger onSelect={(files) => setFile(files?.[0] ?? undefined)}>
              <Button icon={Upload}>{t("import.choose")}</Button>
            </FileTrigger>
            <span role="status" className="soft">
              {file ? <Name>{file.name}</Name> : t("import.none")}
            </span>
          </div>
        </NamedForm>
      </div>
    </Page>
  );
}
