import { type ReactElement, useState } from "react";
import { readScreenQuery } from "@/components/client/read-screen-query";
import { Combobox } from "@/components/fields/combobox";
import { useCallList } from "./list-context";

/** Reads the routes each time it is approached, since an import may have brought new ones. */
export function RouteFilter(): ReactElement {
  const { filter, setFilter } = useCallList();
  const [routes, setRoutes] = useState<string[]>([]);
  const [whyEmpty, setWhyEmpty] = useState<string | undefined>("Loading routes");

  function load(): void {
    readScreenQuery("listRoutes", {}).then(
      (found) => {
        setRoutes(found);
        setWhyEmpty(undefined);
      },
      (error: Error) => setWhyEmpty(error.message),
    );
  }

  return (
    <Combobox
      variant="filter"
      clearable
      placeholder="Route"
      options={routes.map((route) => ({ value: route, label: route }))}
      whyEmpty={whyEmpty}
      value={filter.route}
      onChange={(route) => setFilter({ route })}
      onFocus={load}
      onPointerEnter={() => whyEmpty && load()}
    >
      Route
    </Combobox>
  );
}
