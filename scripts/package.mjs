import path from "node:path";
import { prepare } from "./prepare.mjs";
import { ROOT } from "./run.mjs";

// npm runs this before it packs the project or installs it from git, but also after a plain install in a checkout.
const { npm_command: command = "", npm_config_local_prefix: project = "", npm_config_global } = process.env;
const isPlainInstall =
  ["ci", "install"].includes(command) && path.relative(project, ROOT) === "" && npm_config_global !== "true";

if (!isPlainInstall) {
  // A global install hands its options down, and the build's own install must not follow them.
  for (const option of ["global", "location", "install_links", "dry_run"])
    delete process.env[`npm_config_${option}`];
  await prepare({ app: true });
}
