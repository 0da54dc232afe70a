import { serve } from "@surefoot/mcp-server";
import { version } from "../../package.json";
import type { Run } from "../command.js";

export const mcp: Run = async ({ folder, data }) => {
  await serve({ folder, data, version });
  return null;
};
