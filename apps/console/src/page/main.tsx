/// <reference lib="dom" />
import "./styles/base.css";
import "./styles/parts.css";
import "./styles/code.css";
import "./styles/shell.css";
import "./styles/views.css";
import { createRoot } from "react-dom/client";
import { SWRConfig } from "swr";
import { takeToken } from "./api.js";
import { App } from "./app.js";
import { applyTheme } from "./theme.js";

takeToken();
applyTheme();
createRoot(document.getElementById("root") ?? document.body).render(
  <SWRConfig value={{ shouldRetryOnError: false, dedupingInterval: 0 }}>
    <App />
  </SWRConfig>,
);
