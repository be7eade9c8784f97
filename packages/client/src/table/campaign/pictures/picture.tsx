import "./picture.css";
import type { Likeness, Subject } from "@feverline/rules/campaign/pictures";
import { type ReactElement, type ReactNode, use } from "react";
import { characterText } from "../../../ui/art/cast.ts";
import { Portrait } from "../../../ui/art/portrait.tsx";
import { t } from "../messages.ts";
import { GalleryContext, type GallerySource, useGallery } from "./gallery.ts";

function kindOf(subject: Subject): string {
  return subject.slice(0, subject.indexOf(":"));
}

/** It needs no server and no script, so it can be saved in a file. As an image, an SVG can run nothing. */
function PictureView({ subject, likeness }: { subject: Subject; likeness: Likeness }): ReactElement {
  if ("character" in likeness) {
    const label = t("picture.character", { role: characterText(likeness.character).role });
    return (
      <span className="picture" data-of="speaker" role="img" aria-label={label}>
        <Portrait character={likeness.character} shape="square" />
      </span>
    );
  }
  const source = `data:image/svg+xml,${encodeURIComponent(likeness.svg)}`;
  return <img className="picture" data-of={kindOf(subject)} src={source} alt={likeness.alt} />;
}

interface PictureProps {
  subject: Subject;
  /** Shown while the picture is sealed, or cannot be fetched. */
  children?: ReactNode;
}

function Fetched({ source, subject, children }: PictureProps & { source: GallerySource }): ReactNode {
  const { data, isLoading } = useGallery(source, subject);
  const likeness = data?.[subject];
  if (likeness) return <PictureView subject={subject} likeness={likeness} />;
  // Its place is kept, so that the text does not move under someone who has begun to read.
  return isLoading ? <span className="picture" data-of={kindOf(subject)} /> : children;
}

/** A speaker's portrait, a month's picture or a rule's diagram, once the campaign has opened it. */
export function Picture(props: PictureProps): ReactNode {
  const source = use(GalleryContext);
  return source ? <Fetched source={source} {...props} /> : props.children;
}
