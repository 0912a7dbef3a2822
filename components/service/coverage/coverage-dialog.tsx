import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { Form, FormFailure } from "@/components/form/form";
import { FormField, TextField } from "@/components/form/form-field";
import { useForm } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogClose,
  DialogContent,
  DialogDescription,
  DialogHeader,
  DialogTitle,
  PinnedDialogFooter,
} from "@/components/ui/dialog";
import { areaKey, routeKey } from "@/lib/service/coverage/coverage";
import type { Offer } from "@/lib/service/coverage/learn";
import type { CoveredEngineer, GapReport } from "@/lib/service/coverage/list-coverage";
import type { Catalogue } from "@/lib/service/coverage/named";
import type { CoverageChanged } from "@/lib/service/coverage/save-coverage";
import { describeWeekdays, WEEKDAYS } from "@/lib/service/coverage/wording";
import { countOf } from "@/lib/values/text";
import { saveCoverageAction } from "./actions";
import { AreaInput, type Suggestion } from "./area-input";
import { pincodesIn, pincodesRule, routesIn, routesRule, valuesOf } from "./coverage-values";
import { RemoveButton } from "./remove-button";
import { Toggles } from "./toggles";

type Props = {
  engineer: CoveredEngineer;
  offer?: Offer;
  catalogue: Catalogue;
  report: GapReport;
  onClose: () => void;
};

const DAYS = WEEKDAYS.map((_, index) => ({
  id: index + 1,
  name: describeWeekdays([index + 1]),
  active: true,
}));

function suggestionsIn({ areas, gaps }: GapReport): Record<"pincodes" | "routes", Suggestion[]> {
  const open = new Set(
    gaps.flatMap(({ area, product, brand }) => (area && !product && !brand ? areaKey(area) : [])),
  );
  return {
    pincodes: areas.pincodes.map(({ pincode, near }) => ({
      area: pincode,
      note: near,
      uncovered: open.has(pincode),
    })),
    routes: areas.routes.map((route) => ({ area: route, uncovered: open.has(routeKey(route)) })),
  };
}

export function CoverageDialog({ engineer, offer, catalogue, report, onClose }: Props): ReactElement {
  const router = useRouter();
  // As they were on opening: a refresh behind the dialog must not pass for the user having seen a change.
  const [stamp, setStamp] = useState(engineer.stamp);
  const [shown] = useState(engineer.coverage ?? undefined);
  const [start] = useState(shown ?? offer?.coverage);
  const knownRoutes = [...(start?.routes ?? []), ...report.areas.routes];
  const suggestions = suggestionsIn(report);
  const form = useForm({
    defaultValues: valuesOf(start),
    rules: () => ({ pincodes: pincodesRule, routes: routesRule(knownRoutes) }),
    save: ({ pincodes, routes, ...values }) =>
      saveCoverageAction({
        ...{ ...values, engineerId: engineer.id, stamp, shown },
        ...{ pincodes: pincodesIn(pincodes), routes: routesIn(routes, knownRoutes) },
      }),
    onSaved(): void {
      toast.success(`Coverage saved for ${engineer.name}`);
      onClose();
      router.refresh();
    },
    onRefused({ kind, detail }): void {
      if (kind === "conflict" && detail) setStamp((detail as CoverageChanged).stamp);
      if (kind === "conflict" || kind === "invalid") router.refresh();
    },
  });

  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent className="max-w-2xl">
        <DialogHeader>
          <DialogTitle className="wrap-anywhere">Coverage of {engineer.name}</DialogTitle>
          <DialogDescription>
            {offer && `Filled in from his last ${countOf(offer.calls, "call")}, and not saved yet. `}
            He takes calls in any of these pincodes or routes. Leave both empty for anywhere.
          </DialogDescription>
        </DialogHeader>
        <Form form={form} className="flex flex-col gap-3">
          <FormField form={form} name="pincodes" label="Pincodes">
            {(control) => (
              <AreaInput
                {...control}
                placeholder="Type or paste, such as 411007, 411014 to 411018"
                entries={pincodesIn(control.value)}
                suggestions={suggestions.pincodes}
              />
            )}
          </FormField>
          <FormField form={form} name="routes" label="Routes">
            {(control) => (
              <AreaInput
                {...control}
                placeholder="With commas between them, or one to a line"
                entries={routesIn(control.value, knownRoutes)}
                suggestions={suggestions.routes}
              />
            )}
          </FormField>
          <Toggles form={form} name="productIds" label="Products" none="Any" options={catalogue.products} />
          <Toggles form={form} name="brandIds" label="Brands" none="Any" options={catalogue.brands} />
          <div className="grid gap-3 md:grid-cols-[7rem_1fr]">
            <TextField form={form} name="dailyCapacity" label="Calls a day" required inputMode="numeric" />
            <Toggles form={form} name="weeklyOff" label="Weekly off" none="None" options={DAYS} />
          </div>
          <PinnedDialogFooter>
            <div className="wrap-anywhere w-full empty:hidden">
              <FormFailure form={form} />
            </div>
            {engineer.coverage && <RemoveButton engineer={engineer} onRemoved={onClose} />}
            <DialogClose asChild>
              <Button variant="outline">Cancel</Button>
            </DialogClose>
            <Button type="submit" disabled={form.busy}>
              Save
            </Button>
          </PinnedDialogFooter>
        </Form>
      </DialogContent>
    </Dialog>
  );
}
