export const loadDialogs = (): Promise<typeof import("./dialogs")> => import("./dialogs");
