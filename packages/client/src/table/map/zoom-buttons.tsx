import { Expand, Minus, Plus } from "lucide-react";
import type { ReactNode, RefObject } from "react";
import { IconButton } from "../../ui/controls/button.tsx";
import type { MapHandle } from "./game-map.tsx";
import { t } from "./messages.ts";

const ZOOM_STEP = 1.45;

export function ZoomButtons({ map }: { map: RefObject<MapHandle | null> }): ReactNode {
  const zoomBy = (factor: number): void => map.current?.zoomBy(factor);
  return (
    <>
      <IconButton label={t("zoomIn")} icon={Plus} variant="secondary" onPress={() => zoomBy(ZOOM_STEP)} />
      <IconButton
        label={t("zoomOut")}
        icon={Minus}
        variant="secondary"
        onPress={() => zoomBy(1 / ZOOM_STEP)}
      />
      <IconButton label={t("all")} icon={Expand} variant="secondary" onPress={() => map.current?.showAll()} />
    </>
  );
}
