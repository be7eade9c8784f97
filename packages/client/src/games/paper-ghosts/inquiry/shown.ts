import { type Inquiry, inquiryOf } from "@feverline/rules/paper-ghosts/inquiry/inquiry";
import type { GhostView } from "@feverline/rules/paper-ghosts/state";

/** For a narration's `apply`. */
export function withInquiry(change: (inquiry: Inquiry) => Partial<Inquiry>): (view: GhostView) => GhostView {
  return (view) => {
    const inquiry = inquiryOf(view);
    return {
      ...view,
      dossier: view.dossier && { ...view.dossier, inquiry: { ...inquiry, ...change(inquiry) } },
    };
  };
}
