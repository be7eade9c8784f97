import "./ui/theme/fonts.css";
import "./ui/theme/tokens.css";
import "./ui/theme/base.css";
import "./ui/controls/controls.css";
import "./ui/controls/overlays.css";
import "./ui/controls/states.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app/app.tsx";
import { guardAgainstSecondPresses } from "./ui/controls/second-press.ts";
import { followTheme } from "./ui/theme/theme.ts";

followTheme();
guardAgainstSecondPresses();

const root = document.getElementById("root");
if (!root) throw new Error("index.html has no #root.");
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
