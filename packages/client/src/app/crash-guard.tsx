import { Component, type ReactNode } from "react";
import { Failure } from "../ui/controls/states.tsx";
import { t } from "./messages.ts";

interface Props {
  /** Going to another address clears the failure. */
  address: string;
  children: ReactNode;
}

/** Catches a screen that throws, or whose code cannot be fetched because the server was upgraded. */
export class CrashGuard extends Component<Props, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  override componentDidUpdate(previous: Props): void {
    if (previous.address !== this.props.address && this.state.hasCrashed)
      this.setState({ hasCrashed: false });
  }

  override render(): ReactNode {
    if (!this.state.hasCrashed) return this.props.children;
    return (
      <main>
        <Failure title={t("crash.title")} message={t("crash.message")} onRetry={() => location.reload()} />
      </main>
    );
  }
}
