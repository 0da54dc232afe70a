// npm runs this before it packs the root, and so when it installs from a git URL. pnpm runs it too, to no purpose.
import { setUp } from "./setup.mjs";

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) setUp({ toPack: true });
