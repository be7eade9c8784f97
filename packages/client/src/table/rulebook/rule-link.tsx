import { BookOpen, CircleHelp } from "lucide-react";
import { lazy, type ReactElement, type ReactNode, Suspense, useState } from "react";
import { Button, IconButton } from "../../ui/controls/button.tsx";
import { t } from "./messages.ts";

const RuleDialog = lazy(() => import("./rule-dialog.tsx"));

interface RuleLinkProps {
  /** Without one, or with one that the book lacks, the whole book opens. */
  topic?: string;
  /** What is explained, for the button's accessible name. */
  name?: string;
  /** Words for the button, which is otherwise an icon. */
  children?: ReactNode;
}

/** Opens a rule over the screen, so that nobody leaves a game to look something up. */
export function RuleLink({ topic, name, children }: RuleLinkProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const icon = topic ? CircleHelp : BookOpen;
  const label = name ? t("explainNamed", { name }) : t(topic ? "explain" : "title");
  return (
    <>
      {children ? (
        <Button variant="quiet" icon={icon} onPress={() => setOpen(true)}>
          {children}
        </Button>
      ) : (
        <IconButton label={label} icon={icon} onPress={() => setOpen(true)} />
      )}
      <Suspense>{isOpen && <RuleDialog topic={topic} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
