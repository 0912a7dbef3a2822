import { ArchiveRestore, ClipboardCopy, Copy, Eye, IndianRupee, Pencil, Trash2 } from "lucide-react";
import type { MouseEvent, ReactElement } from "react";
import { deskPaths, partTwoPath } from "@/components/client/desk";
import { IconAction } from "@/components/table/icon-action";
import { hasDuty } from "@/lib/platform/access/duties";
import type { Call } from "@/lib/service/calls/call";
import { copyLead } from "../copy-lead";
import { handOverDuplicate } from "../duplicate-handover";
import type { RowSetting } from "./row-setting";
import { useRestore } from "./use-restore";

// A page has hundreds of these, so they are plain elements, and share one drawing of each icon.

const ICONS = { Eye, Copy, Pencil, Trash2, ClipboardCopy, IndianRupee };

type IconName = keyof typeof ICONS;

export function RowIcons(): ReactElement {
  return (
    <div hidden>
      {Object.entries(ICONS).map(([name, Icon]) => (
        <Icon key={name} id={name} width="100%" height="100%" />
      ))}
    </div>
  );
}

const iconLook = (label: string, icon: IconName): object => ({
  className: "row-icon",
  "aria-label": label,
  title: label,
  children: (
    <svg aria-hidden>
      <use href={`#${icon}`} />
    </svg>
  ),
});

function iconButton(label: string, icon: IconName, onClick: () => void): ReactElement {
  return <button type="button" onClick={onClick} {...iconLook(label, icon)} />;
}

function formLink(
  { andBack, goTo }: RowSetting,
  path: string,
  look: object,
  first?: () => void,
): ReactElement {
  const address = andBack(path);
  function follow(event: MouseEvent): void {
    first?.();
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    goTo(address);
  }
  return <a href={address} onClick={follow} {...look} />;
}

export function proceedLink(call: Call, setting: RowSetting, className = "row-link"): ReactElement | null {
  return call.inBin ? null : formLink(setting, partTwoPath(call.id), { className, children: "Proceed" });
}

export function rowActions(call: Call, setting: RowSetting): ReactElement {
  const { desk, openCall, askToDelete } = setting;
  const paths = deskPaths(desk);
  const isAdmin = desk.role === "admin";
  return (
    <div className="row-actions">
      {isAdmin
        ? proceedLink(call, setting, "row-link mr-auto md:hidden")
        : hasDuty(desk, "accounts") &&
          formLink(setting, partTwoPath(call.id), iconLook("Proceed to Part II", "IndianRupee"))}
      {iconButton("View", "Eye", () => openCall(call.id))}
      {call.inBin ? (
        <RestoreAction key={call.id} call={call} />
      ) : (
        formLink(setting, paths.add, iconLook("Duplicate", "Copy"), () => handOverDuplicate(call))
      )}
      {!call.inBin && formLink(setting, paths.edit(call.id), iconLook("Edit", "Pencil"))}
      {isAdmin
        ? iconButton(call.inBin ? "Erase for good" : "Delete", "Trash2", () => askToDelete(call.id))
        : iconButton("Copy lead", "ClipboardCopy", () => copyLead(call))}
    </div>
  );
}

function RestoreAction({ call }: { call: Call }): ReactElement {
  const [restore, busy] = useRestore(call);
  return <IconAction label="Restore" icon={ArchiveRestore} disabled={busy} onClick={restore} />;
}
