import "./theme/fonts.css";
import "./theme/tokens.css";
import "./theme/base.css";
import "./controls/controls.css";
import "./controls/overlays.css";
import "./controls/states.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app/app.tsx";
import { followTheme } from "./theme/theme.ts";

followTheme();

const root = document.getElementById("root");
if (!root) throw new Error("index.html has no #root.");
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
