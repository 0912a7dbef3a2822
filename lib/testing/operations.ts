const subjects = import.meta.glob(
  ["../**/*.ts", "!../**/*.test.ts", "!../{cli,rest,testing,web}/**", "!../**/program.ts", "!./**"],
  {
    eager: true,
  },
);

/** Every operation with its name, found by loading every subject. */
export const OPERATIONS = Object.values(subjects)
  .flatMap((exported) => Object.entries(exported))
  .filter(([, value]) => typeof value === "function" && "roles" in value);
