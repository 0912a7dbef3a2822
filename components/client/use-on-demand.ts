import { useEffect, useState } from "react";
import { toast } from "sonner";

/** Loads a module once `wanted` is true. Unlike a Suspense boundary, it leaves the focus where it is meanwhile. */
export function useOnDemand<Module>(load: () => Promise<Module>, wanted: boolean): Module | undefined {
  const [module, setModule] = useState<Module>();
  useEffect(() => {
    if (!wanted) return;
    load().then(setModule, () =>
      toast.error("Part of the page did not load. Check the connection and reload."),
    );
  }, [load, wanted]);
  return module;
}
