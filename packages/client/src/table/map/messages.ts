import { catalogue } from "../../ui/text/catalogue.ts";

export const t = catalogue("map", { zoomIn: "Zoom in", zoomOut: "Zoom out", all: "Show the whole map" });
