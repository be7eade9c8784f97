import { ChevronDown } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { t } from "../messages.ts";

/** Last in a sheet that scrolls. Where scroll bars are hidden, nothing else says that an option is out of sight. */
export function MoreBelow(): ReactElement {
  const end = useRef<HTMLDivElement>(null);
  const [isMore, setMore] = useState(false);
  useEffect(() => {
    if (!end.current) return;
    const observer = new IntersectionObserver((entries) => setMore(!entries.at(-1)?.isIntersecting), {
      root: end.current.parentElement,
      rootMargin: "8px",
    });
    observer.observe(end.current);
    return () => observer.disconnect();
  }, []);
  return (
    <>
      <div className="stage-more" aria-hidden="true">
        {isMore && (
          <span>
            <ChevronDown size={16} />
            {t("stage.more")}
          </span>
        )}
      </div>
      <div ref={end} className="stage-end" />
    </>
  );
}
