import { prepare } from "./prepare.mjs";

await prepare({ app: true });
